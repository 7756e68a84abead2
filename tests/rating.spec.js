import { expect, test } from "./site.js";

async function openFairGame(page, site) {
  await page.goto("#/new");
  await site.link("Match my level").click();
  await expect(site.stake).toHaveText(/^Rated\. Undo, hints or the evaluation bar/);
  await site.move("e2e4");
  await expect(site.moves).toHaveCount(2);
}

test("a lost rated game lowers the rating, draws the graph and brings an easier match", async ({ page, site }) => {
  await openFairGame(page, site);
  const opponent = await site.seat("Black").locator("b").textContent();
  await site.resign();
  await expect(site.stake).toHaveText(/Rating -\d+/);
  const rating = 1000 + Number((await site.stake.textContent()).split("Rating ")[1]);
  await page.reload();
  await page.goto("#/rating");
  await expect(page.getByRole("img", { name: `Rating graph, from 1000 to ${rating}` })).toBeVisible();
  await expect(page.getByRole("row")).toHaveText([/Opponent/, new RegExp(`${opponent}.*Loss`)]);
  await expect(site.link(/^Play /)).not.toContainText(opponent);
});

for (const [tool, reason] of [["Undo", "a move was taken back"], ["Evaluation bar", "the evaluation bar was shown"]]) {
  test(`${tool} makes a game casual, for good`, async ({ page, site }) => {
    await openFairGame(page, site);
    await (tool === "Undo" ? site.button(tool).click() : site.menu(tool));
    await expect(site.stake).toHaveText(`Casual: ${reason}.`);
    await page.reload();
    await site.resign();
    await page.goto("#/rating");
    await expect(page.getByText("No rated games yet")).toBeVisible();
  });
}
