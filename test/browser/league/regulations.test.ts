import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { ConsoleDriver, storedMatch } from "../../games/werewolf/support/console.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addLeague, lettered } from "../../support/match-day.ts";

const site = await testSite();
afterAll(site.close);

test("a league is chosen and changed on a phone, and new matches and rooms start from it", async () => {
  const page = await site.open("/c/moon/settings", { as: site.owner, device: "phone" });
  const thumb = new ConsoleDriver(page);
  const card = (name: string) => page.getByRole("region", { name, exact: true });
  const change = (name: string) => card(name).getByRole("button", { name: "Change" });
  const pressed = () => card("Board").getByRole("button", { pressed: true }).innerText();
  await thumb.tap(page.getByRole("link", { name: "Werewolf regulations" }));
  await thumb.sees(/follow fans' records/);
  await thumb.tap("Huashan Lunjian", "Use it");
  await card("Based on Huashan Lunjian").waitFor();
  await thumb.tap(change("Boards"));
  await page.getByLabel("A new match starts on").selectOption("nightmare");
  await thumb.tap("Save", change("Clocks"));
  await page.getByLabel("The pack, night 1").selectOption("120");
  await thumb.tap("Save");
  await thumb.sees("The pack, night 1 · 120 s");
  expect(await sidewaysOverflow(page)).toBe(0);

  await page.goto("/c/moon/seasons");
  await thumb.tap("New season");
  await page.getByLabel("Name of the season").fill("Spring");
  await page.getByLabel("Regulations").selectOption({ label: "Beijing Masters" });
  await thumb.tap("Start the season");
  await page.getByRole("heading", { name: "Spring" }).waitFor();

  // The board that was chosen stays when the season changes, and the league's switches follow.
  await page.goto("/c/moon/new");
  await expect.poll(pressed).toBe("Nightmare, guard");
  await thumb.tap("Standard (idiot)");
  await page.getByLabel("Season").selectOption({ label: "Spring" });
  await thumb.sees("As in Beijing Masters");
  expect(await pressed()).toBe("Standard (idiot)");
  await thumb.sees(/^An exiled idiot/);
  await page.getByLabel("Season").selectOption("");
  await thumb.tap("Start");
  await thumb.saved();
  const match = page.url().split("/").at(-2) ?? "";
  const { state } = await storedMatch(site, match, site.owner);
  expect(state.rules).toMatchObject({ idiot: "stays", packDisagrees: "no-kill" });

  await page.clock.setFixedTime(Date.now());
  for (const type of ["deal", "nightfall"]) {
    await site.owner.post(`/matches/${match}/commands`, { id: type, command: { type } });
  }
  await page.getByRole("timer").getByText("2:00").waitFor();

  await page.goto("/c/moon/rooms?new=1");
  await expect.poll(pressed).toBe("Nightmare, guard");
  await thumb.tap("Open the room");
  await page.waitForURL(/\/room\b/);
  const code = page.url().match(/\d{8}/)?.[0];
  const { room } = (await site.owner.get(`/api/rooms/${code}`)).json();
  expect(room.settings.clocks).toMatchObject({ packFirstNight: 120, election: 120, vote: 20 });
  expect(room.setUp.rules.nightmareExplodes).toBe(false);
});

test("a season takes up a preset, and its match day's tables start from it", async () => {
  const { fixture, ids } = await addLeague(site.db, site.club, lettered(12, 1));
  const path = `/c/moon/seasons/${fixture.seasonId}?tab=regulations`;
  const page = await site.open(path, { as: site.owner, device: "phone" });
  const thumb = new ConsoleDriver(page);
  await thumb.tap("Beijing Masters");
  await thumb.sees(/become those of Beijing Masters/);
  await thumb.tap(page.getByRole("dialog").getByRole("button").last());
  await thumb.sees("Based on Beijing Masters");

  const day = { id: randomUUID(), game: "werewolf", playedOn: "2026-03-06", fixture };
  await site.owner.post("/match-days", day);
  const players = [..."ABCDEFGHIJKL"].map((team) => ids[`${team}1`]);
  await site.owner.post(`/match-days/${day.id}/changes`, { type: "check-in", players });
  await page.goto(`/c/moon/days/${day.id}`);
  await thumb.tap("Seat game 1", /more boards/);
  await page.getByRole("searchbox").fill("piper");
  await thumb.find("Evil knight").waitFor({ state: "detached" });
  await thumb.tap("Piper", "Puppet", "Draw the seats");
  await thumb.sees("Table 1");
  const { sittings } = (await site.owner.get(`/match-days/${day.id}`)).json();
  expect(sittings[0].setUp.rules).toMatchObject({ puppet: true, nightOrder: "guard-first" });
});
