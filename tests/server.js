// Serves dist/ at the URL given, as the plainest static host would: from a sub-path, with no special headers.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const site = new URL(process.argv[2]);
const dist = new URL("../dist/", import.meta.url);

createServer(async (request, response) => {
  try {
    const { pathname } = new URL(request.url, site);
    if (!pathname.startsWith(site.pathname)) throw new Error("outside the site");
    const name = pathname.slice(site.pathname.length) || "index.html";
    const body = await readFile(new URL(`./${name}`, dist));
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
}).listen(Number(site.port), site.hostname);
