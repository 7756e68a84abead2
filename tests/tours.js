// A way to every screen, empty and full.
import { startRelay } from "./relay.js";
import { expect, LEGAL, RIVAL, Site, STUDY } from "./site.js";

export const LONG_NAMES = `[White "Maximiliana Featherstonehaugh"]\n[Black "Rameshbabu Praggnanandhaa"]\n[WhiteElo "1834"]\n[Date "2024.03.09"]\n\n${LEGAL}`;

/** As long as a name can be in a live game. */
export const GUEST = "Maximiliana Featherstone";

const link = (address) => (site) => site.page.goto(`#/${address}`);
const links = (...addresses) => Object.fromEntries(addresses.map((address) => [address || "home", link(address)]));

/** The screens that show what is stored. */
const RECORDS = links("rating", "library", "train", "today", "progress", "mistakes", "openings", "endgames");

/** Each is reached from the one before. */
export const TOURS = {
  "empty pages": {
    welcome: async (site) => {
      await site.page.goto("");
      await site.button("I have a rating").click();
    },
    skipped: (site) => site.button("Skip").click(),
    ...RECORDS,
    ...links("new", "levels", "build", "settings", "opponent", "explorer", "openings?search=italian", "play?bot=nobody"),
  },
  "full pages": {
    imported: async (site) => {
      await site.seedFirstFormat();
      await site.importText(LONG_NAMES);
      await expect(site.result).toContainText(site.said("Added 1 game"));
    },
    import: (site) => site.button("Import").click(),
    ...links(""),
    ...RECORDS,
  },
  games: {
    game: async (site) => {
      await site.play({ bot: "none", time: "30+0" });
      await site.move("e2e4", "e7e5", "g1f3");
    },
    resigning: (site) => site.button("Resign").click(),
    ended: (site) => site.button("White").click(),
    reviewed: async (site) => {
      await site.button("Review").or(site.link("Review")).click();
      await expect(site.review).toBeVisible();
    },
    coach: async (site) => {
      await site.play({ bot: "warm-up" });
      await site.menu("Coach");
    },
    menu: (site) => site.button("Menu").click(),
    warned: async (site) => {
      await site.play({ bot: "boss", fen: "3r2k1/5ppp/8/8/8/8/5PPP/1R4K1 w" });
      await site.menu("Coach");
      await site.move("b1b7");
      await expect(site.button("Take it back")).toBeVisible();
    },
    blindfold: (site) => site.play({ bot: "warm-up", blindfold: 1, time: "30+0", odds: "1+0" }),
    brawl: async (site) => {
      await site.page.goto("#/brawl");
      await site.button("Pause").click();
    },
  },
  analysis: {
    ...links("sandbox", "analysis"),
    variations: async (site) => {
      await site.page.setViewportSize({ width: 1024, height: 768 });
      await site.analyse({ pgn: "1. e4 (1. d4 d5 {Solid}) e5 2. Nf3 *" });
      await site.tab("Moves").click();
    },
    review: async (site) => {
      await site.analyse({ pgn: LONG_NAMES, review: 1 });
      await expect(site.review).toBeVisible();
    },
    verdict: (site) => site.button("Start review").click(),
    notes: (site) => site.tab("Notes").click(),
    share: (site) => site.menu("Share"),
  },
  preparation: {
    query: async (site) => {
      await site.importText(RIVAL + LONG_NAMES);
      await site.button("More").click();
    },
    selecting: async (site) => {
      await site.page.keyboard.press("Escape");
      await site.button("Select").click();
      await site.games.first().getByRole("checkbox").check();
    },
    explorer: async (site) => {
      await site.page.goto("#/explorer?line=e4");
      await expect(site.page.locator(".played.total")).toBeVisible();
    },
    filter: (site) => site.button("Filter").click(),
    editor: async (site) => {
      await site.page.goto("#/openings");
      await site.button("New repertoire").click();
      await site.button("Start on the board").click();
      await site.type("1. e4 e5 2. f1a6 b8a6 3. d4");
    },
    details: (site) => site.menu("Game details"),
    repertoire: async (site) => {
      await site.button("Close").click();
      await site.link("Done").click();
      await expect(site.link("See").or(site.button("See")).first()).toBeVisible();
    },
    ...links("opponent?name=Bo"),
    reference: async (site) => {
      await site.page.goto("#/library");
      await site.button("Import").click();
      await site.text("Options for a large file").click();
      await site.label("Keep them as").selectOption("2");
      await site.page.getByLabel(site.named("Collection").name, { exact: true }).fill("Ann");
      await site.label("Paste PGN").fill(RIVAL);
      await site.button("Import the text").click();
      await expect(site.button("Copy")).toBeVisible();
    },
  },
  exercises: {
    card: async (site) => {
      await site.seedFirstFormat();
      await site.page.goto("#/mistakes?cause=any");
    },
    ...links("puzzles", "endgames?drill=lucena", "middlegame", "middlegame?idea=outpost"),
    idea: (site) => site.button("Start").click(),
    rehearsal: async (site) => {
      await site.page.goto("#/openings");
      await site.link("Recall").click();
      await expect(site.feedback).toBeVisible();
    },
  },
  drills: {
    ...links("practice?finding=hasty_moves", "practice?finding=time_trouble", "daily", "run"),
    running: (site) => site.button("Start").click(),
    ...links("cycles"),
    cycle: async (site) => {
      await site.button("Make the set").click();
      await expect(site.feedback).toBeVisible();
    },
    sets: (site) => site.menu("All sets"),
    games: async (site) => {
      await site.importText(LONG_NAMES);
      await expect(site.result).toContainText(site.said("Added 1 game"));
      await site.page.goto("#/guess");
    },
    guessing: (site) => site.link("As White").click(),
  },
  "first steps": {
    ...links("learn", "learn?task=rook-3", "friend", "friend?by=link"),
    sending: async (site) => {
      await site.button("Start").click();
      await site.move("e2e4");
    },
    resigned: (site) => site.resign(),
  },
  "live games": {
    ...links("live"),
    inviting: async (site, company) => {
      await site.page.goto(`#/live?time=30+0&color=white&relay=${await company.relay()}`);
      await expect(site.text("Waiting for your friend")).toBeVisible();
    },
    asked: async (site, company) => {
      const friend = await company.arrive(await site.copied("Invitation"));
      await friend.join(GUEST);
      await expect(site.status).toHaveText(site.said("Your move"));
      await site.move("e2e4");
      await expect(friend.moves).toHaveCount(1);
      await friend.move("e7e5");
      await friend.page.getByRole("button", { name: "Take back" }).click();
      await expect(site.button("Accept")).toBeVisible();
    },
    rematch: async (site, { browsers: [friend] }) => {
      await friend.resign();
      await friend.button("Rematch").click();
      await expect(site.button("Accept rematch")).toBeVisible();
    },
    invited: async (site, company) => {
      const [friend] = company.browsers;
      await friend.page.goto(`#/live?time=30+0&color=white&relay=${await company.relay()}`);
      await site.page.goto(await friend.copied("Invitation"));
    },
    watching: async (site, company) => {
      const player = await company.arrive(site.page.url());
      await player.join("Bo");
      await expect(player.board).toBeVisible();
      await site.join("Ann");
      await expect(site.board).toBeVisible();
    },
  },
  "classes and devices": {
    opening: async (site) => {
      await site.importLesson(STUDY);
      await site.link("Teach it live").click();
      await site.text("Use other relays").click();
    },
    class: async (site, company) => {
      await site.label("Relays").fill(await company.relay());
      await site.button("Open the class").click();
      const pupil = await company.arrive(await site.copied("Invitation"));
      await pupil.join(GUEST);
      await pupil.page.getByLabel("Chapter").selectOption({ index: 1 });
      await pupil.type("Nb6");
      await expect(site.page.locator(".misses")).toContainText("b6");
    },
    showing: (site) => site.button("Show a position").click(),
    joining: async (site, company) => {
      const [coach] = company.browsers;
      await site.page.goto(await coach.openClass(STUDY, await company.relay()));
    },
    attending: async (site) => {
      await site.join("Ann");
      await expect(site.text("Your teacher has your work")).toBeAttached();
    },
    shown: async (site, { browsers: [coach] }) => {
      await coach.button("Show a position").click();
      await expect(site.page.getByRole("dialog", site.named("Your teacher shows"))).toBeVisible();
    },
    ...links("pair"),
    code: async (site, company) => {
      await site.page.goto(`#/pair?relay=${await company.relay()}`);
      await expect(site.text("Your records go straight from one device to the other. With")).toBeVisible();
      await site.button("Show the pairing code").click();
    },
    confirming: async (site, { browsers: [phone] }) => {
      await phone.page.goto(await site.copied("Invitation"));
      await phone.button("Go on").click();
      await expect(site.button("Pair")).toBeVisible();
    },
  },
  lessons: {
    ...links("lessons"),
    author: (site) => site.importLesson(STUDY),
    sharing: (site) => site.button("Share").click(),
    chapter: async (site) => {
      await site.button("Close").click();
      await site.button("Edit").nth(1).click();
    },
    "setting up": (site) => site.button("New chapter from this position").click(),
    reading: async (site) => {
      await site.button("Close").click();
      await site.link("Try it as a pupil").click();
    },
    solving: (site) => site.label("Chapter").selectOption({ index: 1 }),
    result: async (site) => {
      await site.menu("My result");
      await site.label("Your name").fill("Maximiliana Featherstonehaugh");
    },
    who: (site) => site.link("I am somebody else").click(),
    class: async (site) => {
      await site.page.goBack();
      const code = await site.copied("Code");
      await site.page.goto("#/lessons");
      await site.link("Edit").click();
      await site.label("Paste their codes").fill(code);
      await site.button("Add to the table").click();
    },
    worksheet: (site) => site.link("Worksheet").click(),
  },
  embeds: links("play?embed=1"),
};

/** The relay and the other browsers of a tour, which start when they are first needed. */
class Company {
  browsers = [];

  constructor(site) {
    this.browser = site.page.context().browser();
  }

  async relay() {
    this.started ??= await startRelay();
    return this.started.url;
  }

  async arrive(link) {
    const other = new Site(await this.browser.newPage({ baseURL: link.split("#")[0], locale: "en", serviceWorkers: "block" }));
    this.browsers.push(other);
    await other.page.goto(link);
    return other;
  }

  async leave() {
    for (const { page } of this.browsers) await page.close();
    await this.started?.stop();
  }
}

/** Takes a tour, and gathers the faults that `inspect` finds on each of its screens. */
export async function inspectTour(site, tour, inspect) {
  const [faults, company] = [[], new Company(site)];
  try {
    for (const [name, reach] of Object.entries(TOURS[tour])) {
      await reach(site, company);
      await expect(site.page.locator("h1")).toBeAttached();
      await expect(site.page.locator(".loading")).toHaveCount(0);
      faults.push(...(await inspect(`${tour}, ${name}`)));
    }
  } finally {
    await company.leave();
  }
  return faults;
}
