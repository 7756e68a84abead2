// The middlegame course.

import { expect, test } from "./site.js";

test("an idea is read, found with two hints, and still ticked after a reload", async ({ page, site }) => {
  await page.goto("#/train");
  await page.getByRole("link", { name: /The middlegame/ }).click();
  await page.getByRole("link", { name: /Open files/ }).click();
  await expect(page.getByText("A rook needs a file without pawns.")).toBeVisible();
  await site.button("Start").click();
  await expect(site.feedback).toHaveText("Black to movePut a rook where it belongs.");
  await site.button("Hint").click();
  await expect(site.feedback).toContainText("Look for a file with no pawns on it.");
  await site.button("Hint").click();
  await expect(site.feedback).toContainText("f8");
  await site.move("f8e8");
  await expect(site.feedback).toContainText("Rfe8 takes the open e-file");
  await site.button("Next").click();
  await expect(page.getByText(/^Position 2 of/)).toBeVisible();
  await site.menu("Back to the lesson");
  await expect(page.getByRole("heading", { name: /^1 of \d+ found$/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("img", { name: "Passed" })).toHaveCount(1);
  await page.goto("#/middlegame?idea=outpost&position=0");
  await expect(page.getByText("This idea has no position “0”.")).toBeVisible();
  await page.goto("#/middlegame?idea=luck");
  await expect(page.getByText("The course has no idea called “luck”.")).toBeVisible();
});

test("a reload keeps the place in a round, and a move that was shown is not found", async ({ page, site }) => {
  await page.goto("#/middlegame?idea=open-file");
  await site.button("Start").click();
  await expect(page.locator(".square.movable")).not.toHaveCount(0);
  await site.button("Show the move").click();
  await expect.poll(async () => (await site.stored("day:")).join()).toContain("tried");
  await page.reload();
  await expect(site.feedback).toContainText("Black to move");
  await site.move("f8e8");
  await expect(site.feedback).toContainText("That is the move");
  await site.button("Next").click();
  await expect(page).toHaveURL(/position=2$/);
  await page.reload();
  await expect(page.getByText(/^Position 2 of/)).toBeVisible();
  await site.menu("Back to the lesson");
  await expect(page.getByRole("heading", { name: /^0 of \d+ found$/ })).toBeVisible();
  await expect(page.getByText("The 1 that you missed today can be found from tomorrow.")).toBeVisible();
  await expect(page).toHaveURL(/idea=open-file$/);
});
