// A static host for dist/: from a sub-path, with no special headers unless a test asks for them.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".txt": "text/plain; charset=utf-8",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};
const PATH = "/some/sub-path/";

export const built = (name) => readFile(new URL(`../dist/${name}`, import.meta.url));

/** `read` gives a file's contents by name, or throws. Port 0 is any free one. */
export async function host({ port = 0, headers = {}, read = built } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url, "http://host");
      if (!pathname.startsWith(PATH)) throw new Error("outside the site");
      const name = pathname.slice(PATH.length) + (pathname.endsWith("/") ? "index.html" : "");
      const body = await read(name);
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", ...headers }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((listening) => server.listen(port, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${PATH}`, close };
}
