import { randomUUID } from "node:crypto";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { findOrCreatePlayer } from "../../../services/clubs/players/players.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { plainScheme } from "../../../services/league/points/scheme.ts";
import { ConsoleDriver } from "../../games/werewolf/support/console.ts";
import { reason, standard, table } from "../../games/werewolf/support/match.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addLeague, names, wonBy } from "../../support/league.ts";
import { addMatch } from "../../support/matches.ts";

const site = await testSite();
afterAll(site.close);

/** Each line as its name and points, once they are these. */
async function expectTable(page: Page, lines: string[]) {
  const read = () =>
    page.locator("tbody tr").evaluateAll((rows) => {
      return rows.map(
        (row) => `${row.querySelector("b").textContent} ${row.lastChild.textContent.trim()}`,
      );
    });
  await expect.poll(read, { timeout: 15_000 }).toEqual(lines);
}

test("a season runs from its creation to published standings", { timeout: 180_000 }, async () => {
  const page = await site.open("/c/moon/seasons", { as: site.owner, device: "phone" });
  const thumb = new ConsoleDriver(page);
  const link = (name: string | RegExp) =>
    page.getByRole("main").getByRole("link", { name, exact: true });
  const tab = (name: string) =>
    page.getByRole("navigation", { name: "Parts of the season" }).getByText(name);
  const dialogsGone = () =>
    expect.poll(() => page.getByRole("dialog").count(), { timeout: 15_000 }).toBe(0);
  await thumb.tap("New season");
  await page.getByLabel("Name of the season").fill("Spring");
  await thumb.tap("Start the season", link("Add teams"));
  const season = new URL(page.url()).pathname;
  for (const [team, players] of [
    ["Red", "Ann, Cy, Ed"],
    ["Blue", "Bo\nDi\nFlo"],
  ]) {
    await thumb.tap("Add a team");
    await page.getByLabel("Name of the team").fill(team);
    await page.getByLabel("Players to add").fill(players);
    await thumb.tap("Save");
    await dialogsGone();
  }

  // The first match is opened in the season. Ann and Bo are wolves, and Flo poisons Ann.
  await thumb.tap(tab("Matches"), link("New match"));
  await page.getByLabel("Match number (optional)").fill("Round 1");
  await thumb.tap("Start");
  await thumb.saved();
  const first = page.url().split("/").at(-2);
  const players = [];
  for (const [index, seat] of [1, 2, 5, 6, 9, 10].entries()) {
    players.push({
      seat,
      player: (await findOrCreatePlayer(site.db, site.club.id, names[index])).id,
    });
  }
  const played = table(standard)
    .night({ poison: 1 })
    .do({ type: "call-result", winner: "good", reason });
  for (const command of [{ type: "reseat", players }, ...played.commands.slice(1)]) {
    await site.owner.post(`/matches/${first}/commands`, { id: randomUUID(), command });
  }
  await thumb.tap(
    "Points",
    page.locator("summary", { hasText: "Ed" }).filter({ hasText: "Seer" }),
    "MVP",
    "Record it",
  );
  await page.getByRole("list", { name: "Ledger" }).getByText("Ed · MVP").waitFor();
  await thumb.tap("Close");
  await dialogsGone();
  // The wolves are tied for SVP, so confirming asks about that first.
  await thumb.tap("Confirm and share", "Give it to nobody", "Confirm and share");
  await page.getByRole("img", { name: /Spring/ }).waitFor();
  await thumb.tap("Close", "Points");
  await thumb.sees(/^Confirmed by Olive/);

  // The second was played before, and stays a draft until it is confirmed.
  const earlier = { game: werewolf, judge: site.owner.account, commands: wonBy("wolves").commands };
  const second = await addMatch(site.db, site.club, {
    ...earlier,
    players: names,
    title: "Friday",
  });
  await page.goto(`/c/moon/matches/${second}?panel=about&points=1`);
  await thumb.tap(page.getByRole("dialog").getByRole("button", { name: "Add to a season" }));
  await thumb.sees("It counts once it is confirmed.");
  await page.goto(season);
  await expectTable(page, ["Ed 7", "Flo 5.5", "Cy 5", "Di 5", "Ann 0", "Bo 0"]);
  await thumb.tap(link("1 draft does not count until confirmed."), /^Friday/, "Confirm");
  await thumb.tap("Give it to nobody", "Confirm", "Give it to nobody", "Confirm");
  await thumb.sees(/^Confirmed by Olive/);

  // In the first, Ann and Cy had each other's cards: Flo's poison took a villager.
  await page.goto(`/c/moon/matches/${first}/judge`);
  await thumb.tap("Menu", "Swap two roles", 1, 5, "Swap", "Correct it");
  await dialogsGone();
  await thumb.saved();
  await page.goto(season);
  const corrected = ["Ann 10", "Ed 7", "Bo 5", "Di 5", "Flo 4.5", "Cy 0"];
  await expectTable(page, corrected);
  expect(await sidewaysOverflow(page)).toBe(0);

  await thumb.tap(/^Flo: 4.5 points/, /^Round 1/, link(/^A god's skill hits a villager/));
  await thumb.sees("The witch poisons seat 1.");

  await page.goto(`${season}?tab=scheme`);
  await thumb.tap("Change the scheme");
  await page.getByLabel("MVP", { exact: true }).fill("6");
  await thumb.tap("See the effect");
  await thumb.sees("Points change in 1 of 2 confirmed matches.");
  await thumb.sees("7 → 11");
  await thumb.tap("Use this scheme");
  await dialogsGone();

  await thumb.tap(tab("Standings"), "Publish", "Make the link");
  const address = await page.getByRole("dialog").getByRole("textbox").inputValue();
  const published = await site.open(address, { language: "zh", device: "phone" });
  await expectTable(published, ["Ed 11", ...corrected.filter((line) => line !== "Ed 7")]);
  await published.getByRole("radio", { name: "战队榜" }).click();
  await expectTable(published, ["Red 21", "Blue 14.5"]);
  const guest = new ConsoleDriver(published);
  await guest.tap(/^Blue.*14.5/, /^Round 1.*Flo/);
  await published.getByRole("dialog", { name: "Round 1" }).getByText("−0.5").waitFor();
  await thumb.tap("Revoke the link");
  await thumb.find("Make the link").waitFor();
  await published.reload();
  await published.getByText("链接").first().waitFor();
  expect(await published.locator("table").count()).toBe(0);
});

test("a final carries points by rank and loses a match by lot", { timeout: 120_000 }, async () => {
  const league = await addLeague(site, { name: "Imported", scheme: plainScheme });
  await league.play(wonBy("wolves"));
  const season = `/c/moon/seasons/${league.id}`;
  const page = await site.open(`${season}?tab=stages`, { as: site.owner, device: "phone" });
  const thumb = new ConsoleDriver(page);
  await thumb.tap("Add a stage");
  await page.getByLabel("Name of the stage").fill("Final");
  await page.getByLabel("Starts with").selectOption("rank");
  await page.getByLabel("Points for each rank").fill("５，4、 3");
  await thumb.tap("Save");
  await thumb.sees("Carries 5 / 4 / 3 by rank");

  const stageId = (await league.send("GET", league.path)).stages[1].id;
  for (const winner of ["wolves", "good"] as const) {
    await league.play(wonBy(winner), { stageId, players: ["Ann", null, "Cy"] });
  }
  const final = page.getByRole("region", { name: "Final" });
  await thumb.tap(final.getByRole("button", { name: "Annul by lot" }));
  await page.getByRole("radio", { name: "Drawn by hand" }).click();
  await thumb.tap("Record it");
  await thumb.sees("Match 1 of 2 was drawn");
  await thumb.tap(final.getByRole("link", { name: "Standings" }));
  await expectTable(page, ["Cy 8", "Ann 5"]);
  await thumb.tap(/^Ann: 5 points/);
  await thumb.sees("Rank 1 in Regular season");
  await thumb.sees("Annulled by lot");

  // Carrying on from it takes its scheme only when asked, and then says what that leaves at 0.
  await page.goto("/c/moon/seasons");
  await thumb.tap("New season");
  await page.getByLabel("Carry on from").selectOption(league.id);
  await thumb.sees(/It pays for a win alone/);
  const start = page.getByLabel("Regulations");
  expect(await start.inputValue()).toBe("usual");
  await start.selectOption(league.id);
  await thumb.sees(/worth 0: MVP, SVP, Scapegoat/);
});
