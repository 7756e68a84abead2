// Runs ruff on the graphics card's trainer. Its WebAssembly build needs no Python.
import { readdirSync, readFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const folder = new URL("../crates/lab/gpu/", import.meta.url);
const ruff = new Workspace({ "line-length": 140, lint: { select: ["E", "F", "B", "UP", "ANN"] } }, PositionEncoding.Utf16);

for (const name of readdirSync(folder).filter((name) => name.endsWith(".py"))) {
  for (const { code, message, start_location } of ruff.check(readFileSync(new URL(name, folder), "utf8"))) {
    console.error(`crates/lab/gpu/${name}:${start_location.row}: ${code} ${message}`);
    process.exitCode = 1;
  }
}
