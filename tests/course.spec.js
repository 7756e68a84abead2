// The course for someone who has never played.

import { expect, test } from "./site.js";

test.use({ reducedMotion: "reduce" });

test("a beginner is led into the course, is told why a move is illegal, and keeps their progress", async ({ page, site }) => {
  await page.goto("");
  await site.button("New to chess").click();
  await site.link("Start learning").click();
  await site.square("e2").click();
  await expect(page.locator(".square.target")).toHaveCount(14);
  await site.square("f3").click();
  await expect(site.feedback).toHaveText("Not allowedA rook goes only up, down, left or right.");
  await site.drag("e2e7");
  await expect(site.feedback).toHaveText("Well done!");
  await page.goto("#/learn?task=king-3");
  await site.move("e1e2");
  await expect(site.feedback).toContainText("The black rook could take your king there.");
  await page.goto("#/");
  await page.reload();
  await site.link("Keep learning").click();
  await expect(page.getByRole("img", { name: /^Star on/ })).toHaveCount(2);
});

test("the whole course is finished by its hints, and ends in a game against the gentlest bot", async ({ page, site }) => {
  test.setTimeout(600_000);
  const next = page.locator(".panel-next .primary");
  await page.goto("#/learn");
  await site.link("Start").first().click();
  let finished = 0;
  while (page.url().includes("#/learn")) {
    const address = page.url();
    await expect(page.locator(".square.movable, .panel-next .primary").first()).toBeVisible();
    if (await next.isVisible()) {
      await page.keyboard.press("n");
      await page.waitForURL((url) => url.href !== address);
      await expect(next).toHaveCount(0);
      finished += 1;
      continue;
    }
    for (let press = 0; press < 2; press += 1) await site.button("Hint").dispatchEvent("click");
    const move = await page.locator("polygon.green").getAttribute("data-shape");
    for (const square of [move.slice(0, 2), move.slice(2)]) await site.square(square).dispatchEvent("click");
    if (/promote/.test(address) && /7.8/.test(move) && !move.startsWith("e8")) {
      await page.getByRole("button", { name: /promote-3/.test(address) ? /knight/i : /queen/i }).click();
    }
    await expect(page.locator("polygon.green")).toHaveCount(0);
  }
  expect(finished).toBeGreaterThanOrEqual(60);
  await expect(site.seat("Black")).toContainText("600");
  await page.goto("#/learn");
  await page.reload();
  await expect(page.getByText("You know the rules.")).toBeVisible();
});
