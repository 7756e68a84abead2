import { expect, test } from "./site.js";

test("a bad link says what is wrong with it, as text", async ({ page, site }) => {
  const links = {
    "play?bot=<b>x</b>": "“bot” parameter is wrong: there is no bot called “<b>x</b>”",
    "play?time=soon": "“time”",
    "play?fen=8/8/8/8/8/8/8/8 w": "has no king",
    "play?game=abc": "No game “abc” is in this browser",
    nowhere: "no page called “nowhere”",
  };
  for (const [link, message] of Object.entries(links)) {
    await page.goto(`#/${link}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(site.board).toHaveCount(0);
  }
});

test("a damaged record is reported and left as it is", async ({ page, site }) => {
  await page.goto("#/new");
  await page.evaluate(() => localStorage.setItem("outpost:preferences", "{broken"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("“outpost:preferences” is damaged");
  await site.choice("Play as", "Black").click();
  await site.link("Easy").click();
  await expect(site.moves).toHaveCount(1);
  expect(await page.evaluate(() => localStorage.getItem("outpost:preferences"))).toBe("{broken");
});

test("with storage denied a game still plays, and the page says that nothing is saved", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: () => { throw new Error("denied"); } });
  });
  await site.play({ bot: "warm-up" });
  await site.move("e2e4");
  await expect(site.moves).toHaveCount(2);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await site.button("Dismiss").click();
  await site.type("a3");
  await expect(site.moves).toHaveCount(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a game open in two tabs is the same game in both", async ({ context, page, site }) => {
  await site.play({ bot: "none" });
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("grid")).toBeVisible();
  await site.move("e2e4");
  await expect(other.locator(".san")).toHaveText(["e4"]);
  for (const name of ["e7", "e5"]) await other.locator(`[data-square=${name}]`).click();
  await expect(site.moves).toHaveText(["e4", "e5"]);
});

test("a screen that is being left does not write its address over the next one's", async ({ page, site }) => {
  await page.goto("#/sandbox");
  await expect(site.board).toBeVisible();
  await page.evaluate(() => {
    location.hash = "#/settings";
    [...document.querySelectorAll("button")].find((button) => button.textContent.includes("Clear")).click();
  });
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});
