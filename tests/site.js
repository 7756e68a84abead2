// What a player does on the site, and a `test` that fails on any uncaught error in the page.
import { test as base, expect } from "@playwright/test";

export { expect };
export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

class Site {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid", { name: "Chess board" });
    this.moves = page.locator(".moves .san");
    this.status = page.locator(".panel").getByRole("status");
    this.stake = page.locator(".stake");
  }

  async play(parameters) {
    await this.page.goto(`#/play?${new URLSearchParams(parameters)}`);
    await expect(this.page).toHaveURL(/game=/);
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("main").getByRole("link", { name });
  }

  seat(color) {
    return this.page.getByRole("group", { name: color, exact: true });
  }

  choice(group, name) {
    return this.page.getByRole("group", { name: group }).getByRole("button", { name, exact: true });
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
      window.Worker = class extends Worker {
        constructor(url) {
          super(url);
          this.addEventListener("message", ({ data }) => window.traffic.push(data));
        }

        postMessage(message) {
          window.traffic.push(message);
          if (!(window.loseCancels && "Cancel" in message)) super.postMessage(message);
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
  site: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => error.message.includes("on purpose") || faults.push(error.message));
    page.on("console", (message) => message.text().includes("panicked") && faults.push(message.text()));
    await use(new Site(page));
    expect(faults).toEqual([]);
  },
});
