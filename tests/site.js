// What a player does on the site, and a `test` that fails on any uncaught error in the page.
import { execFileSync } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startRelay } from "./relay.js";
import { translator } from "./translation.js";

export { expect };
export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const SCHOLAR = '[White "Ann"]\n[Black "Bo"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
export const LEGAL = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";
/** Bo wins six Open Sicilians, and loses three games to 2. c3. */
export const RIVAL = Array.from({ length: 9 }, (_, index) => {
  const [white, moves] = index < 6 ? ["Ann", "2. Nf3 d6 0-1"] : ["Cy", "2. c3 d5 1-0"];
  const tags = { White: white, Black: "Bo", WhiteElo: 1650, BlackElo: 1810, Date: `2025.01.0${index + 1}`, TimeControl: "600+5" };
  return `${Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n1. e4 c5 ${moves}\n\n`;
}).join("");
/** A chapter to read, one to solve and one to play out, as lichess exported studies before it named modes. */
export const STUDY = `[Event "Club night: Welcome"]
[Site "https://lichess.org/study/abcdefgh"]

{ Read on. } 1. e4 { The centre. } (1. d4 { Also good. }) 1... e5 *

[Event "Club night: Two at once"]
[FEN "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"]

{ Win the rook. } 1. Nc7+ { A fork! } (1. Nb6 { The rook just moves. }) 1... Kd7 { Collect it. } 2. Nxa8 *

[Event "Club night: Finish"]
[FEN "7k/8/5K2/8/8/8/8/1Q6 w - - 0 1"]

{ Give mate. } *`;
export const PUZZLE = "x1,r3k3/p6p/8/1N6/8/8/PP6/4K3 b - - 0 1,h7h6 b5c7 e8d7 c7a8,1200,80,90,100,fork short,,";
export const PROGRAM = process.env.OUTPOST_PROGRAM ?? fileURLToPath(new URL("../target/debug/outpost", import.meta.url));

/** The rows of every band. */
export async function shippedPuzzles() {
  const folder = new URL("../dist/data/puzzles/", import.meta.url);
  const bands = await Promise.all((await readdir(folder)).map((name) => readFile(new URL(name, folder), "utf8")));
  return bands.flatMap((text) => text.trim().split("\n").slice(1));
}

export class Site {
  /** Names are given in English, whatever the language of the browser. */
  constructor(page, language = "en") {
    this.page = page;
    this.said = translator(language);
    this.board = page.getByRole("grid", { name: this.said("Chess board") });
    this.moves = page.locator(".moves .san");
    this.status = page.locator(".panel").getByRole("status");
    this.stake = page.locator(".stake");
    this.review = page.getByRole("group", this.named("Review"));
    this.feedback = page.locator(".feedback");
    this.result = page.locator(".result");
    this.games = page.getByRole("list", { name: this.said("Games") }).getByRole("listitem");
  }

  analyse(parameters) {
    return this.page.goto(`#/analysis?${new URLSearchParams(parameters)}`);
  }

  /** Types a move, once it is the player's turn. */
  async type(move) {
    await expect(this.page.locator(".square.movable")).not.toHaveCount(0);
    await this.label("Type a move").fill(move);
    await this.page.keyboard.press("Enter");
  }

  async importText(pgn) {
    await this.page.goto("#/library");
    await this.button("Import").click();
    await this.label("Paste PGN").fill(pgn);
    await this.button("Import the text").click();
  }

  async importFile(path) {
    await this.button("Import").click();
    await this.label("Choose a file").setInputFiles(path);
  }

  async importLesson(pgn) {
    await this.page.goto("#/lessons");
    await this.button("Open a study or a PGN").click();
    await this.label("Paste PGN").fill(pgn);
    await this.button("Open").click();
    await expect(this.button("Share")).toBeVisible();
  }

  /** Gives the invitation. */
  async openClass(pgn, relay) {
    await this.importLesson(pgn);
    await this.link("Teach it live").click();
    await this.page.getByText("Use other relays").click();
    await this.page.getByLabel("Relays").fill(relay);
    await this.button("Open the class").click();
    return this.copied("Invitation");
  }

  /** Takes up the invitation that is open, to a game or a class. */
  async join(name) {
    await this.label("Your name").fill(name);
    await this.button("Join").click();
  }

  /** The text of a field that is there to be copied. */
  copied(label) {
    return this.page.getByRole("textbox", this.named(label)).inputValue();
  }

  async backUp() {
    await this.page.goto("#/settings");
    return readFile(await this.download("Save a backup"), "utf8");
  }

  async restore(text) {
    await this.page.goto("#/settings");
    await this.label("Restore a backup").setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  async importPuzzle(row) {
    await this.page.goto("#/puzzles");
    await this.label("Import CSV").setInputFiles({ name: "p.csv", mimeType: "text/csv", buffer: Buffer.from(row) });
    await expect(this.result).toContainText("Added 1 puzzle.");
    await this.label("Source").selectOption("Imported");
  }

  /** Gives the path of the file that a button saves. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return download.path();
  }

  /** Writes records into the browser's storage, and gives the database's texts whose keys start with `prefix`. */
  stored(prefix, records = []) {
    return this.page.evaluate(async ([prefix, records]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("outpost");
      opening.onupgradeneeded = () => opening.result.createObjectStore("records");
      const database = await done(opening);
      const transaction = database.transaction("records", "readwrite");
      const store = transaction.objectStore("records");
      for (const [key, text] of records) {
        if (key.startsWith("outpost:")) localStorage.setItem(key, text);
        else store.put(text, key);
      }
      const reading = store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      database.close();
      return reading.result;
    }, [prefix, records]);
  }

  async seed(records) {
    await this.page.goto("icons/192.png");
    await this.stored("", records);
  }

  /** Leaves the browser as the first release left it after games, reviews and training. */
  async seedFirstFormat() {
    const lines = (await readFile(new URL("fixtures/backup-1.txt", import.meta.url), "utf8")).trim().split("\n");
    await this.seed(lines.slice(1, -1).map((line) => JSON.parse(line)));
  }

  program(args, input) {
    return execFileSync(PROGRAM, args, { input, encoding: "utf8" });
  }

  async play(parameters) {
    await this.page.goto(`#/play?${new URLSearchParams(parameters)}`);
    await expect(this.page).toHaveURL(/game=/);
  }

  named(english) {
    return { name: this.said(english, { exact: true }), exact: true };
  }

  label(name) {
    return this.page.getByLabel(this.said(name));
  }

  text(start) {
    return this.page.getByText(this.said(start));
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`);
  }

  button(name) {
    return this.page.getByRole("button", this.named(name));
  }

  link(name) {
    return this.page.getByRole("main").getByRole("link", { name: this.said(name) });
  }

  /** Chooses an item of a board screen's menu, in whichever of its groups it is. */
  async menu(name) {
    await this.button("Menu").click();
    const menu = this.page.getByRole("dialog", { name: this.said("Menu") });
    const item = menu.getByText(this.named(name).name, { exact: true });
    await expect(menu.getByText(this.said("Flip board"))).toBeVisible();
    for (const group of await menu.locator("[aria-haspopup]").all()) {
      if (await item.count()) break;
      await group.click();
      await expect(menu.locator(".back")).toBeVisible();
      if (!(await item.count())) await menu.locator(".back").click();
    }
    await item.click();
  }

  /** Turns on one of the rarer options of a new game. */
  async option(name) {
    const option = this.page.getByRole("switch", { name });
    await expect(this.page.getByText("More options")).toBeVisible();
    if (!(await option.isVisible())) await this.page.getByText("More options").click();
    await option.check();
  }

  tab(name) {
    return this.page.getByRole("tab", { name: this.said(name) });
  }

  seat(color) {
    return this.page.getByRole("group", { name: color, exact: true });
  }

  choice(group, name) {
    return this.page.getByRole("group", { name: group }).getByRole("button", this.named(name));
  }

  async move(...moves) {
    for (const move of moves) {
      await this.square(move.slice(0, 2)).click();
      await this.square(move.slice(2, 4)).click();
    }
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async drag(move, button = "left") {
    await this.page.mouse.move(...(await this.centre(move.slice(0, 2))));
    await this.page.mouse.down({ button });
    await this.page.mouse.move(...(await this.centre(move.slice(2, 4))), { steps: 3 });
    await this.page.mouse.up({ button });
  }

  /** Fails the exercise in hand, or answers it by chance, and goes on to the next. */
  async giveUp() {
    await expect(this.page.locator(".square.movable").first().or(this.button("Safe"))).toBeVisible();
    await this.button("Show the move").or(this.button("Safe")).press("Enter");
    await this.button("Skip").or(this.button("Continue")).press("Enter");
  }

  async resign() {
    await this.button("Resign").click();
    await this.button("Yes, resign").click();
  }

  /** From here on, the page's time passes only when the test says so. Workers keep real time. */
  async stopTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }

  /** Records the page's traffic with its workers. Setting `loseCancels` makes a worker deaf to cancellations. */
  async watchWorkers() {
    await this.page.addInitScript(() => {
      window.traffic = [];
      const record = (message) => window.traffic.push(typeof message === "string" ? { [message]: true } : message);
      window.Worker = class extends Worker {
        constructor(url) {
          super(url);
          this.addEventListener("message", ({ data }) => record(data));
        }

        postMessage(message) {
          record(message);
          if (!(window.loseCancels && message.Cancel !== undefined)) super.postMessage(message);
        }
      };
    });
  }

  /** The recorded messages of one kind: Start, Cancel, Progress or Done. */
  traffic(kind) {
    return this.page.evaluate((kind) => window.traffic.filter((each) => kind in each).map((each) => each[kind]), kind);
  }

  /** Waits for the nth request for a bot's move, and gives its id and job. */
  async search(nth = 0) {
    const searches = async () => (await this.traffic("Start")).filter(([, job]) => "Move" in job.task);
    await expect.poll(async () => (await searches()).length).toBeGreaterThan(nth);
    return (await searches())[nth];
  }

  async heard(kind, id) {
    await expect.poll(async () => (await this.traffic(kind)).map((each) => [each].flat()[0])).toContain(id);
  }
}

export const test = base.extend({
  /** A test that provokes an error adds a pattern for its message to this list. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  provoked: ({}, use) => use([/on purpose/]),
  /** Uncaught errors, panics, breaches of the content policy and sockets beyond loopback, in any page or frame. One fails the test. */
  faults: [
    async ({ browser, provoked }, use) => {
      const faults = [];
      const watch = (context) => {
        context.on("weberror", (report) => faults.push(report.error().message));
        context.on("page", (page) => page.on("websocket", (socket) => socket.url().startsWith("ws://127.0.0.1:") || faults.push(socket.url())));
        context.on("console", (message) => {
          if (/panicked|Content Security Policy/.test(message.text())) faults.push(message.text());
        });
      };
      browser.on("context", watch);
      await use(faults);
      browser.off("context", watch);
      const unprovoked = faults.filter((fault) => !provoked.some((pattern) => pattern.test(fault)));
      expect(unprovoked, "errors in the page").toEqual([]);
    },
    { auto: true },
  ],
  /** Opens the site in one more browser, which shares nothing with the others. */
  another: async ({ browser, baseURL }, use) => {
    const pages = [];
    await use(async () => {
      const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
      pages.push(page);
      return new Site(page);
    });
    for (const page of pages) await page.close();
  },
  other: async ({ another }, use) => use(await another()),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = await startRelay();
    await use(relay);
    await relay.stop();
  },
  site: ({ page, locale }, use) => use(new Site(page, locale)),
});
