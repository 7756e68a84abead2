// A live class, through a real relay on loopback.
import { expect, STUDY, test } from "./site.js";

const rows = (coach) => coach.page.getByRole("table", { name: "Results" }).locator("tbody tr");

async function join(pupil, name) {
  await pupil.join(name);
  await pupil.page.getByLabel("Chapter").selectOption({ index: 1 });
  await expect(pupil.feedback).toContainText("Win the rook");
}

async function solve(pupil) {
  await pupil.type("Nc7+");
  await expect(pupil.feedback).toContainText("Collect it");
  await pupil.type("Nxa8");
}

test("a class of twenty fills the coach's table, and all see what the coach shows", async ({ another, page, relay, site }) => {
  test.slow();
  const invitation = await site.openClass(STUDY, relay.url);
  const pupils = await Promise.all(Array.from({ length: 20 }, () => another()));
  // They come five at a time, since the coach sends the lesson only every few seconds.
  for (let first = 0; first < 20; first += 5) {
    const work = async (pupil, seat) => {
      await pupil.page.goto(invitation);
      await join(pupil, `Pupil ${first + seat + 10}`);
      await (first + seat < 2 ? pupil.type("Nb6") : solve(pupil));
    };
    await Promise.all(pupils.slice(first, first + 5).map(work));
  }
  await expect(rows(site)).toHaveCount(20);
  await expect(rows(site).getByRole("img", { name: "Right at the first try", exact: true })).toHaveCount(18);
  await expect(page.locator(".misses")).toContainText("1. Nb6: Pupil 10, Pupil 11");
  await expect(page.locator(".presence")).toHaveText("20 devices are here");

  await site.button("Show a position").click();
  await site.move("d2d4");
  for (const pupil of pupils) await expect(pupil.page.getByRole("dialog", { name: "Your teacher shows" })).toContainText("After 1. d4");
  await site.button("Stop showing").click();
  await expect(pupils[0].page.locator("dialog[open]")).toHaveCount(0);
  await page.goto("#/lessons");
  await expect(page.getByRole("table", { name: "Your pupils" }).locator("tbody tr").last()).toHaveText("Pupil 291/31/3");
});

test("pupils who share a device and work while no relay answers are counted when it is back", async ({ other, page, relay, site }) => {
  await other.page.goto(await site.openClass(STUDY, relay.url));
  await join(other, "Ann");
  await expect(rows(site)).toHaveText([/^Ann0/]);
  await relay.stop();
  await other.page.reload();
  await other.page.getByLabel("Chapter").selectOption({ index: 1 });
  await solve(other);
  await expect(other.page.locator(".presence")).toHaveText("Your work is kept, and will be sent");
  await other.menu("My result");
  await other.button("I am somebody else").click();
  await expect(other.button("Go on as Ann")).toBeVisible();
  await join(other, "Bo");
  await relay.start();
  await page.reload();
  await expect(rows(site)).toHaveText([/^Ann1/, /^Bo0/], { timeout: 60_000 });
  await expect(other.page.locator(".presence")).toHaveText("Your teacher has your work");

  const invitation = await site.copied("Invitation");
  await site.button("Make a new link").click();
  await site.button("Keep this link").click();
  expect(await site.copied("Invitation")).toBe(invitation);
  await site.button("Make a new link").click();
  await page.getByRole("dialog").getByRole("button", { name: "Make a new link" }).click();
  await expect(site.button("Open the class")).toBeVisible();
});
