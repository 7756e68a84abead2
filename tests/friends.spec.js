// Two people, by link and at one device.

import { expect, test } from "./site.js";

test("a game is played by links between two browsers", async ({ other, page, site }) => {
  const send = async (from, to) => {
    const link = await from.copied("Link");
    await to.page.goto(link);
    await expect(to.page).toHaveURL(/game=/);
    return link;
  };
  await page.goto("#/new");
  await site.link("Play by link").click();
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("Your friend’s name").fill("Bo");
  await site.button("Start").click();
  await site.move("e2e4");
  await expect(site.status).toHaveText("Send Bo the link");
  const first = await send(site, other);
  await expect(other.status).toHaveText("Your move");
  await other.move("e7e5");
  await other.page.reload();
  await send(other, site);
  await site.move("g1f3");
  await site.button("Offer draw").click();
  await send(site, other);
  await expect(other.status).toHaveText("Ann offers a draw");
  await other.button("Decline").click();
  await page.goto("");
  await expect(site.link("Your game with Bo")).toContainText("Their move");
  await send(other, site);
  await expect(site.stake).toHaveText("Bo declines the draw.");

  await other.page.goto(first);
  await expect(other.page.getByRole("alert")).toContainText("an old one");
  await expect(other.moves).toHaveText(["e4", "e5", "Nf3"]);
  await other.resign();
  const last = await send(other, site);
  await expect(site.status).toHaveText("Ann wins by resignation");
  await expect(site.link("Home")).toBeVisible();
  await site.link("Rematch").click();
  await expect(site.status).toHaveText("Send Bo the link");
  await other.link("Rematch").click();
  await expect(other.status).toHaveText("Your move");
  await expect(other.page).toHaveURL(page.url());
  for (const player of [site, other]) {
    await player.page.goto("#/library");
    await expect(player.games).toHaveText([/Ann – Bo/]);
  }
  await page.goto(last.slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("cut short or changed");
});

test("two people at one device have names, sit face to face and keep a match's score", async ({ page, site }) => {
  await page.goto("#/friend");
  await page.getByLabel("White’s name").fill("Ann");
  await page.getByLabel("Black’s name").fill("Bo");
  await page.getByRole("switch", { name: "Face to face" }).click();
  await site.button("Start").click();
  await expect(site.status).toHaveText("Ann to move");
  await site.button("Resign").click();
  await expect(site.button("Ann")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator(".panel")).toBeFocused();
  await site.move("f2f3");
  await expect(page.locator(".pieces .figure").first()).toHaveCSS("rotate", "180deg");
  await site.move("e7e5", "g2g4", "d8h4");
  await site.link("Rematch").click();
  await expect(site.status).toHaveText("Bo to move");
  await page.reload();
  await expect(site.seat("White")).toHaveText("Bo1");
  await expect(site.seat("Black")).toHaveText("Ann0");
});
