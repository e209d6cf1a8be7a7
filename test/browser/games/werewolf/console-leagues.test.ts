import { afterAll, expect, test } from "vitest";
import { consoleAt } from "../../../games/werewolf/support/console.ts";
import {
  leagueTables as league,
  treasureLayout,
} from "../../../games/werewolf/support/league-tables.ts";
import { board, standard, table } from "../../../games/werewolf/support/match.ts";
import { testSite } from "../../../support/browser.ts";

const site = await testSite();
afterAll(site.close);

const noSheriff = { sheriff: false };
const ordered = { type: "order", first: 1, direction: "up" } as const;

test("spare cards come first, whether the roles are entered at once or as they wake", async () => {
  const { thumb, stored } = await consoleAt(site, board(treasureLayout));
  await thumb.tap("Enter them now", "Werewolf", "Villager");
  expect(await thumb.find("Werewolf").isDisabled()).toBe(true);
  await thumb.tap("Masked man", 1, 2, 3, 4, 9, 10, 11, 12, "Confirm the roles");
  expect((await stored()).state.spare).toEqual(["werewolf", "villager", "masked-man"]);

  await thumb.tap("Undo", "Spare cards", "Back", "As they wake on night 1");
  await thumb.tap("Werewolf", "Villager", "Dreamer", "Nightfall", 4);
  await thumb.sees("Show the spare cards: Werewolf, Villager, Dreamer");
  await thumb.tap("Villager", 1, 2, 3, "No kill");
  await thumb.sees("A spare card: call and wait as usual");
});

test("with no connection, seats are un-picked, and one does where two may be named", async () => {
  const layout = "WW VV magician piper";
  const { page, thumb, stored } = await consoleAt(site, table(layout, noSheriff).until("call"));
  await page.context().setOffline(true);
  await thumb.tap(1, 1, 2, "Undo", 4, 3, 3, 5, "Only seat 5", "Go on");
  await page
    .getByRole("list", { name: /^Why/ })
    .getByText(/seat 3.*seat 4/)
    .waitFor();
  await page.context().setOffline(false);
  expect((await stored()).state.acts).toMatchObject([
    { targets: [3, 4] },
    { target: 3 },
    { targets: [5] },
  ]);
});

test("a forbidden knife is no kill, and a check's answer is overruled", async () => {
  const match = table("WW wolf-king VVVV seer witch", { ...noSheriff, selfKnife: "plain" });
  const { thumb, stored } = await consoleAt(site, match.until("call"));
  await thumb.tap(3);
  await thumb.sees(/Seat 3 is no kill: of the wolves, only a plain one/);
  await thumb.tap("No potion", 1, "Overrule", "Good");
  await thumb.sees("Seat 1 is good: thumb up (overruled)");
  expect((await stored()).state.acts).toMatchObject([{ skill: "check", finding: "good" }]);
});

test("a dawn tells of a delayed death, and a ruling leaves it delayed", async () => {
  const match = table("WW VVV masked-man witch seer", noSheriff).night({ kill: 6 }, "masked-man");
  const { thumb, stored } = await consoleAt(site, match.until("daybreak"));
  await thumb.sees("A peaceful night (seat 6 after speaking)");
  await thumb.tap("Ruling", 3, "Custom role", "Rule it so");
  const { state } = await stored();
  expect(state.deaths).toMatchObject([{ seat: 3, cause: "ruling" }]);
  expect(state.delayed).toEqual([{ seat: 6, cause: "knife" }]);
});

test("day skills are entered, and hidden roles leave no trace of whose they are", async () => {
  const day = table("WWW VVV debater prince detective", noSheriff).night().do(ordered);
  const { thumb, stored } = await consoleAt(site, day);
  await thumb.tap("Debate", 1, "On to the secret vote", "4 or more", "End the speeches");
  await thumb.tap("For seat 4", "Rest for 4", "Confirm", "Hide the roles", "Void the vote");
  expect(await thumb.enabledSeats()).toHaveLength(9);
  await thumb.tap(8, "End the speeches", "For seat 2", "Rest for 2", "Confirm");
  await thumb.sees("Seat 2 is exiled.");
  const { votes } = (await stored()).state;
  expect(votes.map(({ voided, ballots }) => [voided, ballots.length])).toEqual([
    [true, 8],
    [undefined, 8],
  ]);
});

test("the detective shows his card, and accuses in place of the vote", async () => {
  const { thumb, stored } = await consoleAt(site, league.detective.night().do(ordered));
  await thumb.tap("Show the detective's card", "End the speeches", 1);
  expect((await stored()).state.deaths).toMatchObject([{ seat: 1, cause: "accused" }]);
});

test("the sheriff's PK keeps the ballots so far, and a DQ says who leaves and who stays", async () => {
  const rules = { sheriffPkVote: 1, disqualified: "stays" } as const;
  const { thumb, stored } = await consoleAt(
    site,
    table(standard, rules).night().elect(9).until("vote"),
  );
  await thumb.tap("For seat 1", 9, "Menu", "Sheriff calls a PK", /^Confirm/, "No skill");
  expect((await stored()).state.votes[0].ballots).toContainEqual({
    voter: 9,
    target: 1,
    weight: 1,
  });

  await thumb.tap("End the speeches", "Nightfall", "Menu", "Disqualify (DQ)", 2, 5);
  await thumb.sees("Leaves the match: seat 2.");
  await thumb.sees(/^Stays as a zombie.*seat 5/);
  await thumb.tap("Disqualify");
  expect((await stored()).state).toMatchObject({
    disqualified: [2, 5],
    deaths: [{ seat: 1 }, { seat: 2 }],
  });
  await thumb.tap("Undo");
  expect((await stored()).state.disqualified).toEqual([]);
});

test("the judge is told why a hunter may not shoot, unless the roles are hidden", async () => {
  const shot = table("W wolf-king VVV seer hunter", { ...noSheriff, shotAfter: "knife-or-exile" })
    .night()
    .exile(2)
    .do({ type: "shoot", seat: 2, target: 7 });
  const { page, thumb } = await consoleAt(site, shot);
  const why = "Seat 7: By this match's rules, only the knife or an exile allows a shot.";
  await thumb.sees(why);
  await thumb.tap(/^Hide/);
  await page.getByText(why).waitFor({ state: "detached" });
});
