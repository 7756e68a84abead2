import { expect, test } from "./site.js";

const OPERA =
  "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 " +
  "11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";

test("a bot that plays like a person greets, plays and has the last word, unless it is told not to talk", async ({ page, site }) => {
  await site.play({ bot: "human-1500", color: "white" });
  await expect(site.seat("Black")).toContainText(/Nadia.*1500.*Good luck/);
  await site.move("e2e4");
  await expect(site.moves).toHaveCount(2);
  await site.resign();
  await expect(site.seat("Black")).toContainText("Good game! Thank you.");
  await page.goto("#/settings");
  await page.getByRole("switch", { name: "Bots talk" }).uncheck();
  await site.play({ bot: "human-1500", color: "white" });
  await expect(site.seat("Black")).toContainText("Nadia");
  await expect(page.locator(".talk")).toHaveCount(0);
});

test("analysis shows what people of a chosen rating play while the engine searches", async ({ page, site }) => {
  await page.setViewportSize({ width: 1100, height: 800 });
  await site.analyse({ pgn: "1. e4" });
  const people = page.getByRole("group", { name: "What people play" });
  await expect(people.getByRole("button").first()).toHaveText(/^e5 \d+%$/);
  const sicilian = people.getByRole("button", { name: /^c5 / });
  const share = async () => Number((await sicilian.textContent()).match(/(\d+)%/)[1]);
  const usualShare = await share();
  await people.getByLabel("Their rating").selectOption("Rated 2400");
  await expect.poll(share).toBeGreaterThan(usualShare + 5);
  await page.reload();
  await expect.poll(share).toBeGreaterThan(usualShare + 5);
  await sicilian.click();
  await expect(people.getByRole("button").first()).toHaveText(/^Nf3 /);
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await expect(people).toHaveCount(0);
});

test("a review says whom each side played like", async ({ page, site }) => {
  await site.analyse({ pgn: OPERA, review: 1 });
  await expect(page.locator(".played-like td")).toHaveText([/^≈\d+00$/, /^≈\d+00$/], { timeout: 60_000 });
});

test("Flashlight II shows the replies that it expects, with their chances", async ({ page, site }) => {
  await site.play({ bot: "flashlight-2", color: "white" });
  await site.move("e2e4");
  await expect(site.moves).toHaveCount(2);
  await expect(page.locator(".talk")).toHaveCount(0);
  await site.menu("Show scenarios");
  await expect(site.seat("Black")).toContainText(/I expect \S+\s\d+%, /);
  await expect(page.locator("polygon.red")).toHaveCount(3);
});
