import { afterAll, expect, test } from "vitest";
import { findOrCreatePlayer } from "../../../services/clubs/players/players.ts";
import { ConsoleDriver, consoleAt, storedMatch } from "../../games/werewolf/support/console.ts";
import { standard, table } from "../../games/werewolf/support/match.ts";
import { testSite } from "../../support/browser.ts";

const site = await testSite();
afterAll(site.close);

const wolvesAwake = table(standard).until("call werewolf");
const actsOf = ({ state }) => state.acts.map(({ skill, target }) => `${skill} ${target}`);

test("a night goes on through a dropped connection, and is sent afterwards", async () => {
  const { id, page, thumb, stored } = await consoleAt(site, wolvesAwake);
  await page.context().setOffline(true);
  await thumb.tap(5, "Save 5", 1, "3 unsent");
  await page.getByRole("dialog").getByText("The witch saves seat 5.").waitFor();
  expect(actsOf(await storedMatch(site, id))).toEqual([]);
  await page.context().setOffline(false);
  await thumb.tap("Close");
  expect(actsOf(await stored())).toEqual(["knife 5", "antidote 5", "check 1"]);
});

test("unsent steps outlast a reload, even one that cannot reach the API", async () => {
  const { page, thumb, stored } = await consoleAt(site, wolvesAwake);
  await page.route("**/api/**", (route) => route.abort());
  await thumb.tap(5, "No potion");
  await page.reload();
  await thumb.sees("Whom does the seer check?");
  await thumb.tap(2);
  await page.unrouteAll();
  expect(actsOf(await stored())).toEqual(["knife 5", "check 2"]);
});

test("a half-entered vote outlasts a reload, and stays out of the runoff", async () => {
  const { page, thumb, stored } = await consoleAt(
    site,
    table(standard).night().elect(9).until("vote"),
  );
  await thumb.tap("For seat 1", 5);
  await page.reload();
  await thumb.tap("For seat 2", 6, "Confirm: 10 abstain", "End the speeches");
  await thumb.tap("Confirm: 10 abstain");
  const cast = (await stored()).state.votes.map(({ ballots }) =>
    ballots.filter((one) => one.target),
  );
  expect(cast).toMatchObject([
    [
      { voter: 5, target: 1 },
      { voter: 6, target: 2 },
    ],
    [],
  ]);
});

test("the judge's second device follows the first, and either may go on", async () => {
  const { path, thumb } = await consoleAt(site, wolvesAwake);
  const tablet = new ConsoleDriver(await site.open(path, { as: site.judge, device: "phone" }));
  await thumb.tap(5);
  await tablet.tap("Save 5");
  await thumb.sees("Whom does the seer check?");
});

test("steps that another device overtook are shown, and never replayed on top", async () => {
  const { page, thumb, stored, elsewhere } = await consoleAt(site, wolvesAwake);
  await page.route("**/commands", (route) => route.abort());
  await thumb.tap(5, "No potion");
  await elsewhere({ type: "act", skill: "knife", target: 6 });
  await page.unrouteAll();
  const dialog = page.getByRole("dialog", { name: "These steps were not saved" });
  await dialog.getByText("The wolves knife seat 5.").waitFor();
  await thumb.tap("Give up these 2 steps and go on", "Save 6");
  expect(actsOf(await stored())).toEqual(["knife 6", "antidote 6"]);
});

test("another judge takes over, and the first console closes", async () => {
  const { id, path, page, thumb } = await consoleAt(site, wolvesAwake);
  const relief = await site.addMember("judge", "Relief");
  const second = new ConsoleDriver(await site.open(path, { as: relief, device: "phone" }));
  await second.sees("Judge is this match's judge");
  expect(await second.page.locator("[data-seat]").count()).toBe(0);
  await second.tap("Take over", 5);
  await second.saved();

  await thumb.sees("Relief is this match's judge");
  expect(await page.locator("[data-seat]").count()).toBe(0);
  expect(await page.evaluate("localStorage.getItem('fupan.log')")).toBeNull();
  const { events } = await storedMatch(site, id, relief);
  expect(events.slice(-2)).toMatchObject([
    { command: { type: "take-over" }, actor: { account: relief.account.id } },
    { command: { type: "act", target: 5 } },
  ]);
});

test("a judge who is seated is not offered the match", async () => {
  const { path, elsewhere } = await consoleAt(site, wolvesAwake);
  const player = await findOrCreatePlayer(site.db, site.club.id, "Seated");
  await elsewhere({ type: "reseat", players: [{ seat: 3, player: player.id }] });
  const as = await site.addMember("judge", "Seated", player.id);
  const seated = new ConsoleDriver(await site.open(path, { as, device: "phone" }));
  await seated.sees("Only a judge with no seat in this match can take over.");
  expect(await seated.find("Take over").count()).toBe(0);
});

test("a judge who is signed out keeps the unsent step for after signing in", async () => {
  const { page, thumb, stored } = await consoleAt(site, wolvesAwake);
  await page.context().clearCookies();
  await thumb.tap(5);
  await thumb.sees("This device still holds 1 unsent step");
  await page.context().addCookies([{ ...site.judge.cookie, url: site.origin }]);
  await page.reload();
  expect(actsOf(await stored())).toEqual(["knife 5"]);
});

test("signing out takes the roles off the device", async () => {
  const leaving = await site.addMember("judge", "Leaving");
  const { path } = await consoleAt(site, wolvesAwake);
  const thumb = new ConsoleDriver(await site.open(path, { as: leaving, device: "phone" }));
  const keptLog = () => thumb.page.evaluate("localStorage.getItem('fupan.log')");
  await thumb.tap("Take over");
  await thumb.saved();
  expect(await keptLog()).toContain("witch");
  await thumb.page.goto("/account");
  await thumb.tap("Sign out");
  await thumb.page.waitForURL("/");
  expect(await keptLog()).toBeNull();
});

test("the room's screen opens with no account, until its link is replaced", async () => {
  const { page, thumb } = await consoleAt(site, wolvesAwake);
  await thumb.tap("Menu", "Room screen");
  const field = page.getByRole("textbox", { name: "Link" });
  const link = await field.inputValue();
  const screen = await site.open(link);
  await screen.locator('[data-seat="12"]').waitFor();
  await thumb.tap("Replace the link");
  await expect.poll(() => field.inputValue(), { timeout: 30_000 }).not.toBe(link);
});
