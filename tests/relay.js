// A real relay program on loopback. `cargo xtask test` installs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PYTHON = process.env.OUTPOST_PYTHON ?? "python3";
const PACKAGES = process.env.OUTPOST_RELAY ?? join(homedir(), ".cache/outpost/nostr-sdk-0.45.1");
const SCRIPT = fileURLToPath(new URL("relay.py", import.meta.url));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** It can be stopped, and started again at the same address. */
export async function startRelay() {
  const port = await freePort();
  let program;
  const start = async () => {
    program = spawn(PYTHON, [SCRIPT, String(port)], { env: { ...process.env, PYTHONPATH: PACKAGES }, stdio: ["pipe", "pipe", "inherit"] });
    await new Promise((listening, failed) => {
      program.stdout.once("data", listening);
      program.once("error", failed).once("exit", () => failed(new Error("the relay did not start")));
    });
  };
  const stop = async () => {
    if (program.kill()) await once(program, "exit");
  };
  await start();
  return { url: `ws://127.0.0.1:${port}`, start, stop };
}
