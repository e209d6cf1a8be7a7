import { afterAll, expect, test } from "vitest";
import { rateLimits } from "../../../services/server/rate-limits.ts";
import { button, liveSite, peek } from "../../support/live.ts";
import { dropOff } from "../../support/room.ts";

const site = await liveSite();
afterAll(site.close);

const link = (page, name) => page.getByRole("link", { name });

test("a guest gets their seat back on a new phone, and keeps its replay", async () => {
  const room = await site.room({ settings: { judged: true } });
  const match = await room.start();
  await dropOff(room, 5);
  const [judge, guest] = [await room.open("", { as: site.judge }), await room.open("")];
  await button(guest, "New phone? Get my seat back").click();
  await button(guest, "5 P5 Offline").click();
  await guest.getByText("You have asked for seat 5").waitFor();
  await guest.reload();
  await button(judge, "Allow").click();
  await guest.getByText("The host let another phone have seat 5 (P5).").waitFor();
  expect(await peek(guest)).toContain("Seer");

  await room.runOut();
  const command = { type: "call-result", winner: "good", reason: { text: "Time" } };
  await site.judge.post(`/matches/${match}/commands`, { id: "end", command });
  const spectator = await room.open("");
  await spectator.getByText("The replay is for those at the table").waitFor();
  expect(await link(spectator, "Open the replay").count()).toBe(0);

  await link(guest, "Open the replay").waitFor();
  await room.start();
  const tab = await guest.context().newPage();
  await tab.goto(new URL(`/c/moon/matches/${match}`, guest.url()).href);
  await link(tab, "Back to the room").click();
  await button(tab, "Ready").waitFor();
  expect(await tab.locator("next-route-announcer").getByRole("alert").innerText()).toMatch(
    /^Room /,
  );

  await room.control({ type: "break-off" });
  await site.judge.delete(room.path);
  await tab.getByRole("heading", { name: /closed/ }).waitFor();
  await tab.reload();
  await link(tab, /^Replay · /)
    .last()
    .click();
  await tab.getByText("P5", { exact: true }).first().waitFor();
});

test("a phone that is refused a room is told why", async () => {
  const room = await site.room({ people: 0 });
  for (let guess = 0; guess < rateLimits.wrongRoomCodesByAddress.max; guess++) {
    await site.stranger.get(`/api/rooms/${guess}`);
  }
  const page = await site.open(room.address, { device: "phone" });
  await page.getByText("Too many tries. Wait 15 min").waitFor();
  expect(await page.getByText("Loading").count()).toBe(0);
});
