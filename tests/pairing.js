// Pairing two browsers, on loopback.
import { expect } from "./site.js";

/** Chromium offers its loopback address only with these, and to a page that may use the camera. */
export const LOOPBACK_WEBRTC = ["--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns"];

export const devices = (site) => site.page.getByRole("list", { name: "Your devices" }).getByRole("listitem");

export async function pair(host, guest, [hostName, guestName], relay) {
  for (const { page } of [host, guest]) await page.context().grantPermissions(["camera"]);
  await host.page.goto(`#/pair?relay=${relay.url}`);
  await host.page.getByLabel("This device’s name").fill(hostName);
  await expect(host.page.getByText("must be on one network")).toBeVisible();
  await host.button("Show the pairing code").click();
  await guest.page.goto(await host.copied("Invitation"));
  await guest.page.getByLabel("This device’s name").fill(guestName);
  await guest.button("Go on").click();
  await expect(host.page.getByRole("heading", { level: 2 })).toHaveText(`Pair with “${guestName}”?`);
  await expect(guest.page.locator(".figures")).toHaveText(await host.page.locator(".figures").textContent());
  for (const site of [host, guest]) await site.button("Pair").click();
  await expect(devices(guest)).toHaveText([new RegExp(`^${hostName}Up to date`)]);
  await expect(devices(guest)).toBeInViewport();
}
