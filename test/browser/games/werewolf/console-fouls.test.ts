import { afterAll, expect, test } from "vitest";
import { foulsOf } from "../../../../services/engine/history/fouls.ts";
import { werewolfLeagues } from "../../../../services/games/werewolf/scoring/league-presets.ts";
import { consoleAt } from "../../../games/werewolf/support/console.ts";
import { reason, standard, table } from "../../../games/werewolf/support/match.ts";
import { testSite } from "../../../support/browser.ts";
import { addLeague } from "../../../support/league.ts";

const site = await testSite();
afterAll(site.close);

const { regulations, scheme } = werewolfLeagues.presets[0];
await site.owner.put("/regulations/werewolf", { regulations, scheme });
const speeches = table(standard)
  .night({ kill: 5 })
  .elect(9)
  .until("speeches day")
  .do({ type: "order", first: 6, direction: "up" });

test("fouls are given on a seat, offline too, taken back, and reach the points", async () => {
  const { id, page, thumb, stored, elsewhere } = await consoleAt(site, speeches);
  const touch = await page.context().newCDPSession(page);
  async function hold(seat: number) {
    await thumb.settle();
    const { x, y } = await thumb.find(seat).boundingBox();
    const touchPoints = [{ x: x + 20, y: y + 20 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await thumb.sees(`Foul: seat ${seat}`);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const fouls = async () => foulsOf(await stored()).map(({ seat, points }) => [seat, points]);

  await thumb.tap(6);
  const steps = (await stored()).steps.length;
  await page.context().setOffline(true);
  // Seat 5 is dead, and cannot be tapped.
  for (const seat of [7, 5, 8]) {
    await hold(seat);
    await thumb.tap("Speaking unprompted −1");
  }
  await thumb.tap("Undo");
  await page.context().setOffline(false);
  await page.reload();
  expect(await fouls()).toEqual([
    [7, -1],
    [5, -1],
  ]);
  expect((await stored()).steps).toHaveLength(steps);

  await thumb.tap(
    10,
    "Fouls",
    page.getByText("Given in this match"),
    "Withdraw: Seat 7 Speaking unprompted",
    "Citing own habits −3",
  );
  await thumb.tap("Fouls", "Citing own habits DQ", "Disqualify");
  await thumb.tap("Menu", "Put a seat out", 6, "A foul", "Rule it so");
  const barred = foulsOf(await stored()).filter(({ dq }) => dq);
  expect(barred.map(({ seat }) => seat)).toEqual([10, 6]);
  await elsewhere({ type: "call-result", winner: "good", reason });
  const league = await addLeague(site);
  await league.send("PUT", `/matches/${id}/season`, { seasonId: league.id });
  const points = (await league.seats(id)).map((seat) => seat.points);
  expect(points).toEqual([0, 0, 0, 0, 4, -3, 5, 5, 5, -3, 5, 5]);
});

test("a judge makes the overlay's address and switches the roles on; it outlasts an outage", async () => {
  const { page, thumb } = await consoleAt(site, speeches);
  await thumb.tap("Menu", "Broadcast", "Make the address");
  const address = await page.getByLabel("Broadcast address").inputValue();
  const overlay = await site.open(address, { language: "zh" });
  const wolves = overlay.locator("[data-seat]").filter({ hasText: "Werewolf" });
  await overlay.getByRole("heading", { name: "Day 1" }).waitFor();
  expect(await wolves.count()).toBe(0);
  expect(await overlay.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(
    "rgba(0, 0, 0, 0)",
  );

  await overlay.context().setOffline(true);
  await overlay.waitForEvent("requestfailed");
  await thumb.tap("Put the roles on air");
  await overlay.context().setOffline(false);
  await wolves.nth(3).waitFor();
  await thumb.tap("End this address", "End it");
  await overlay.getByText("This broadcast address has ended").waitFor();
  expect(await wolves.count()).toBe(0);
});
