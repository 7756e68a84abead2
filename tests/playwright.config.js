import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const folders = (process.env.PATH ?? "").split(delimiter);
const installed = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

// The workers read this file again, and must find the port that the runner chose.
process.env.OUTPOST_TEST_PORT ??= String(20000 + (process.pid % 10000));
const site = `http://127.0.0.1:${process.env.OUTPOST_TEST_PORT}/some/sub-path/`;

export default defineConfig({
  testMatch: "*.spec.js",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: site,
    actionTimeout: 30_000,
    // Only the tests of offline use and updates want one.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    // With neither, Playwright uses the browser that it downloaded itself.
    launchOptions: { executablePath: process.env.OUTPOST_CHROMIUM ?? installed },
  },
  webServer: { command: `node server.js ${site}`, url: site },
});
