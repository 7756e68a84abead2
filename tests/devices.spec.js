// Paired devices, through a real relay and WebRTC on loopback, and the backup in a folder.
import { devices, LOOPBACK_WEBRTC, pair } from "./pairing.js";
import config from "./playwright.config.js";
import { expect, LEGAL, RIVAL, SCHOLAR, test } from "./site.js";

test.use({ launchOptions: { ...config.use.launchOptions, args: LOOPBACK_WEBRTC } });

test("three devices come to the same games, a deletion included, until one is unpaired", async ({ another, other: phone, relay, site: desk }) => {
  const tablet = await another();
  await desk.importText(RIVAL);
  await tablet.importText(SCHOLAR);
  for (const site of [desk, tablet]) await expect(site.result).toContainText("Added");
  await pair(desk, phone, ["Desk", "Phone"], relay);
  await pair(desk, tablet, ["Desk", "Tablet"], relay);
  for (const site of [desk, phone, tablet]) {
    await site.page.goto("#/library");
    await expect(site.games).toHaveCount(10);
  }

  await tablet.page.goto("about:blank");
  await phone.button("Delete").first().click();
  await expect(desk.games).toHaveCount(9);
  await tablet.page.goto("#/library");
  await expect(tablet.games).toHaveCount(9);
  expect(await desk.backUp()).not.toMatch(/identity|invitation|127\.0\.0\.1/);

  await phone.page.goto("#/settings");
  await devices(desk).filter({ hasText: "Phone" }).getByRole("button", { name: "Unpair" }).click();
  await expect(devices(phone)).toHaveCount(0);
  await desk.importText(LEGAL);
  await expect(tablet.games).toHaveCount(10);
  await phone.page.goto("#/library");
  await expect(phone.games).toHaveCount(9);
});

test("two paired devices can play each other live, and a third says where the game is", async ({ another, other: phone, relay, site: desk }) => {
  await pair(desk, phone, ["Desk", "Phone"], relay);
  await desk.page.goto(`#/live?color=white&relay=${relay.url}`);
  await phone.page.goto(await desk.copied("Invitation"));
  await phone.join("Bo");
  await desk.type("f3");
  await phone.type("e5");
  await expect.poll(async () => (await desk.stored("play:")).join().match(/"here"/g)).toHaveLength(2);
  for (const { page } of [desk, phone]) await page.reload();
  const tablet = await another();
  await pair(desk, tablet, ["Desk", "Tablet"], relay);
  await tablet.page.goto("");
  await tablet.link("Resume").click();
  await expect(tablet.page.getByText("begun on another device")).toBeVisible();
  await desk.page.goto(phone.page.url());
  await desk.type("g4");
  await phone.type("Qh4#");
  for (const site of [desk, phone]) await expect(site.status).toHaveText("Bo wins by checkmate");
});

test("a backup is kept in the chosen folder, and restores elsewhere", async ({ other, page, site }) => {
  // The browser's own dialog cannot be driven, so the folder is one of its private file system.
  await page.addInitScript(() => {
    window.showDirectoryPicker = async () => (await navigator.storage.getDirectory()).getDirectoryHandle("Chess", { create: true });
  });
  const written = () =>
    page.evaluate(async () => {
      for await (const file of (await window.showDirectoryPicker()).values()) if (file.name.endsWith(".txt")) return (await file.getFile()).text();
    }).catch(() => "");
  await page.goto("#/settings");
  await site.button("Keep a backup in a folder").click();
  await expect(page.locator(".folder")).toContainText("A backup is kept current in “Chess”");
  await site.importText(SCHOLAR);
  await expect(site.result).toContainText("Added 1 game");
  await page.reload();
  await expect.poll(written).toContain("Qxf7#");
  await other.restore(await written());
  await expect(other.result).toContainText("Restored");
  await page.goto("#/settings");
  await site.button("Stop keeping it").click();
  await expect(site.button("Keep a backup in a folder")).toBeVisible();
});
