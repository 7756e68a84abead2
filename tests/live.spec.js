// A live game, through a real relay on loopback.
import { expect, Site, test } from "./site.js";

const presence = (site) => site.page.locator(".presence");

async function join(site, invitation, name) {
  await site.page.goto(invitation);
  await site.join(name);
}

/** The host has White, and the guest is Bogdan. */
async function seat(host, guest, relay, time = "30+0") {
  await host.page.goto(`#/live?time=${time}&color=white&relay=${relay.url}`);
  const invitation = await host.copied("Invitation");
  await join(guest, invitation, "Bogdan");
  await expect(host.status).toHaveText("Your move");
  await expect(guest.status).toHaveText("White is thinking…");
  return invitation;
}

test("friends play live, a third person watches, and the relay sees nothing of it", async ({ another, other, page, relay, site }) => {
  const [sockets, frames] = [[], []];
  for (const each of [page, other.page]) {
    each.on("websocket", (socket) => sockets.push(socket.on("framesent", ({ payload }) => frames.push(payload))));
  }
  await page.goto("#/new");
  await site.link("Play live").click();
  await page.getByLabel("Your name").fill("Annabel");
  await site.choice("Play as", "White").click();
  await site.choice("Clock", "30+0").click();
  await page.getByText("Use other relays").click();
  await page.getByLabel("Relays").fill(relay.url);
  await expect(page.getByText("the relay at 127.0.0.1")).toBeVisible();
  expect(sockets).toEqual([]);
  await site.button("Invite a friend").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(presence(site)).toHaveText("Waiting for your friend to join…");
  const invitation = await site.copied("Invitation");
  await other.page.goto(invitation);
  await expect(other.page.getByRole("heading")).toHaveText("Annabel invites you to a game");
  expect(sockets).toHaveLength(1);
  await join(other, invitation, "Bogdan");
  await expect(presence(site)).toHaveText("Bogdan is here");

  await expect(other.status).toHaveText("Annabel is thinking…");
  await other.move("e7e5");
  await site.move("f2f3");
  await expect(site.moves).toHaveText(["f3", "e5"]);
  await page.keyboard.press("l");
  await site.button("Offer draw").click();
  await expect(site.stake).toContainText("Annabel offers a draw");
  await other.button("Decline").click();
  await expect(site.stake).toHaveText("Bogdan declines the draw.");
  await expect(page.getByRole("meter")).toHaveCount(0);
  await site.move("h2h4");
  await page.getByRole("button", { name: "Take back" }).click();
  await expect(other.status).toHaveText("Annabel asks to take a move back");
  await other.button("Accept").click();
  await expect(site.moves).toHaveText(["f3", "e5"]);

  const watcher = await another();
  await join(watcher, invitation, "Cyril");
  await expect(presence(watcher)).toHaveText("You are watching");
  await watcher.move("a2a3");
  await site.move("g2g4");
  await expect(other.status).toHaveText("Your move");
  await other.move("d8h4");
  for (const each of [site, other, watcher]) {
    await expect(each.status).toHaveText("Bogdan wins by checkmate");
    await expect(each.moves).toHaveText(["f3", "e5", "g4", "Qh4#"]);
  }

  await site.button("Rematch").click();
  await other.button("Accept rematch").click();
  await expect(other.status).toHaveText("Your move");
  await other.move("d2d4");
  await expect(site.moves).toHaveText(["d4"]);
  await site.resign();
  await expect(watcher.status).toHaveText("Bogdan wins by resignation");
  for (const player of [site, other]) {
    await expect(player.link("Review")).toBeVisible();
    await player.page.goto("#/library");
    await expect(player.games).toHaveText([/Bogdan – Annabel/, /Annabel – Bogdan/]);
  }

  const events = frames.map((frame) => JSON.parse(frame)).filter(([type]) => type === "EVENT");
  expect(events.length).toBeGreaterThan(10);
  const seen = frames.join() + events.map(([, { content }]) => atob(content)).join();
  const key = new URLSearchParams(invitation.split("?")[1]).get("k");
  for (const secret of ["Annabel", "Bogdan", "Qh4#", "30+0", key.slice(2, 20)]) expect(seen).not.toContain(secret);
  expect(await site.backUp()).not.toMatch(/identity|invitation|127\.0\.0\.1/);
});

test("a live game goes on after a reload, in another tab, from Home, and by link while no relay answers", async ({ context, other, page, relay, site }) => {
  await seat(site, other, relay);
  await site.move("e2e4");
  await expect(other.moves).toHaveText(["e4"]);
  await other.page.reload();
  await expect(other.status).toHaveText("Your move");

  const second = new Site(await context.newPage());
  await second.page.goto("#/library");
  await second.games.getByRole("link", { name: "White – Bogdan" }).click();
  await expect(second.page.getByRole("heading")).toHaveText("This game is still being played");
  await second.page.goto("");
  await second.link("Your game with Bogdan").click();
  await expect(page.getByRole("heading")).toHaveText("This is open in another tab");
  await other.move("e7e5");
  await expect(second.moves).toHaveText(["e4", "e5"]);
  await second.page.close();
  await expect(presence(other)).toContainText("is away");
  await site.button("Go on here").click();
  await expect(site.moves).toHaveText(["e4", "e5"]);
  await expect(presence(other)).toHaveText("White is here");

  await relay.stop();
  await expect(presence(site)).toContainText("No relay answers");
  await site.move("g1f3");
  await expect(page.getByText("Send Bogdan the link")).toBeVisible();
  const link = await site.copied("Link");
  await other.page.goto(link);
  await expect(other.moves).toHaveText(["e4", "e5", "Nf3"]);
  await other.move("b8c6");
  await other.page.goto(link);
  await expect(other.page.getByRole("alert")).toContainText("an old one");
  await relay.start();
  await expect(site.moves).toHaveText(["e4", "e5", "Nf3", "Nc6"], { timeout: 60_000 });
});

test("a friend who has left loses on time, and finds the same result on returning", async ({ other, relay, site }) => {
  const invitation = await seat(site, other, relay, "0.1+0");
  await other.page.goto("about:blank");
  await site.move("e2e4");
  await expect(site.status).toHaveText("White wins on time", { timeout: 60_000 });
  await other.page.goto(invitation);
  await expect(other.status).toHaveText("White wins on time");
  await other.page.goto(invitation.replace("k=", "k=x"));
  await expect(other.page.getByRole("alert")).toContainText("cut short or changed");
});
