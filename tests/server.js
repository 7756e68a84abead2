// Serves dist/ at the URL given.
import { host } from "./host.js";

await host({ port: Number(new URL(process.argv[2]).port) });
