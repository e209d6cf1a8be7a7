import { afterAll, expect, onTestFinished, test } from "vitest";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { ConsoleDriver, storedMatch } from "../../games/werewolf/support/console.ts";
import { table } from "../../games/werewolf/support/match.ts";
import { testApp } from "../../support/app.ts";
import { browserAt } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { relayTo } from "../../support/relay.ts";

// The connection itself is cut. Playwright's routes would turn the browser's cache off.
const server = await testApp();
const wifi = await relayTo(await server.app.listen({ host: "127.0.0.1", port: 0 }));
const browser = await browserAt(wifi.port);
afterAll(() => browser.close().finally(wifi.close).finally(server.close));

const { commands } = table("WW VV seer witch", { sheriff: false }).until("call werewolf");

/** As a judge comes to it: from the list of matches, with no page load. */
async function openConsole(origin: string) {
  onTestFinished(wifi.mend);
  const title = crypto.randomUUID().slice(0, 8);
  const played = { game: werewolf, judge: server.judge.account, commands, title };
  const id = await addMatch(server.db, server.club, played);
  const page = await browser.open("/healthz", { device: "phone" });
  await page.context().addCookies([{ ...server.judge.cookie, url: origin }]);
  await page.goto(`${origin}/c/moon`);
  const pageCached = page.waitForEvent("framedetached");
  await page.locator(`a[href$="${id}/judge"]:visible`).first().tap();
  const thumb = new ConsoleDriver(page);
  await Promise.all([thumb.saved(), pageCached]);
  return { id, page, thumb };
}

test("on plain HTTP a match is finished with no network, through a reload, and delivered once", async () => {
  const { id, page, thumb } = await openConsole(browser.origin);
  wifi.cut();
  await thumb.tap(3, "Poison", 1, 2);
  await thumb.find(/^\d unsent$/).waitFor();

  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog));
  await expect(page.reload()).rejects.toThrow("net::ERR");
  expect((await asked).type()).toBe("beforeunload");
  await expect.poll(() => page.url()).toContain("chrome-error:");
  await page.goBack();

  await thumb.tap("Dawn", "No skill", "End the speeches", "End the speeches");
  await thumb.tap("For seat 2", /^Rest for/, "Confirm");
  await thumb.sees("The server is out of reach");
  expect((await storedMatch(server, id)).events).toHaveLength(commands.length);

  // The network comes back badly: a step is stored, and its reply is lost.
  wifi.plan("answer lost", '"skill":"poison"');
  wifi.mend();
  await thumb.saved();
  expect(wifi.struck()).toBe(1);
  const { state, events, hash } = await storedMatch(server, id);
  const acts = events.filter(({ command }) => command.type === "act");
  expect(acts.map(({ command }) => command.skill)).toEqual(["knife", "poison", "check"]);
  expect([state.ending.winner, hash.length]).toEqual(["good", 64]);
});

test("what a closed console left is sent by the club's page, which says so until it is", async () => {
  const { id, page, thumb } = await openConsole(browser.origin);
  await page.route("**/commands", (route) => route.abort());
  await thumb.tap(3, "Poison", 1, 2);
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`${browser.origin}/c/moon`);
  const waiting = page.getByText(/steps of an earlier match are only on this device/);
  await waiting.waitFor();
  expect((await storedMatch(server, id)).events).toHaveLength(commands.length);

  await page.unrouteAll();
  await waiting.waitFor({ state: "detached" });
  const acts = (await storedMatch(server, id)).events.filter(({ command }) => command.skill);
  expect(acts.map(({ command }) => command.skill)).toEqual(["knife", "poison", "check"]);
});

test("on a secure origin the reload itself works, and a conflict outlasts one", async () => {
  const { id, page, thumb } = await openConsole(`http://127.0.0.1:${wifi.port}`);
  await expect.poll(() => page.evaluate("navigator.serviceWorker.controller !== null")).toBe(true);
  wifi.cut();
  await thumb.tap(3);
  await page.reload();
  await thumb.tap("Save 3");
  const emblem = page.locator('[data-seat="1"] use');
  await expect.poll(() => emblem.evaluate((use) => use.getBBox().width)).toBeGreaterThan(0);

  const command = { type: "act", skill: "knife", target: 4 };
  await server.judge.post(`/matches/${id}/commands`, { id: "tablet", command });
  wifi.mend();
  const conflict = page.getByRole("dialog", { name: "These steps were not saved" });
  await conflict.waitFor();
  await page.reload();
  await conflict.getByText("The witch saves seat 3.").waitFor();
  expect((await storedMatch(server, id)).state.acts).toMatchObject([{ target: 4 }]);
});
