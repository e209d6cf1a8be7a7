import { afterAll, expect, test } from "vitest";
import { consoleAt } from "../../../games/werewolf/support/console.ts";
import { leagueTables as league } from "../../../games/werewolf/support/league-tables.ts";
import { guarded, reason, standard, table } from "../../../games/werewolf/support/match.ts";
import { sidewaysOverflow, testSite } from "../../../support/browser.ts";

const site = await testSite();
afterAll(site.close);

const twelveVoters = table(standard).night().elect(9).until("speeches day");
const votes = (...targets) => targets.map((seat) => `For seat ${seat}`);
const targetsOf = ({ state }) => state.votes.at(-1).ballots.map(({ target }) => target);

test("the longest night on the standard board takes 7 taps", async () => {
  const { thumb, stored } = await consoleAt(site, table(standard));
  expect(await thumb.count("Nightfall", 5, "Poison", 11, 1, "Go on", "Dawn")).toBe(7);
  expect((await stored()).state.doomed).toEqual([
    { seat: 5, cause: "knife" },
    { seat: 11, cause: "poison" },
  ]);
});

test("a guard adds one tap, and only legal seats can be tapped", async () => {
  const dusk = table(guarded, { sheriff: false }).night({ guard: 7 }).exile(1).until("dusk");
  const { thumb, stored } = await consoleAt(site, dusk);
  await thumb.tap("Nightfall", 5);
  await thumb.sees("Whom does the guard guard?");
  expect(await thumb.enabledSeats()).toEqual([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]);
  await thumb.tap(5, "Poison", 2, 3, "Go on", "Dawn");
  expect(thumb.taps).toBe(8);
  expect((await stored()).state.deaths.at(-1)).toMatchObject({ seat: 2, cause: "poison" });
});

const secondNight = (match, night = {}) => match.night(night).exile(null);
const lastWolfStays = league.treasure
  .night({ card: "masked-man", dream: 5 })
  .do({ type: "put-out", seats: [1, 2, 3], reason })
  .exile(4);
const accusation = league.detective
  .night()
  .do({ type: "order", first: 1, direction: "up" })
  .do({ type: "declare", skill: "investigate", seat: 9 }, { type: "close-speeches" })
  .do({ type: "declare", skill: "accuse", seat: 9, target: 5 });

test.each([
  [
    "假面舞会",
    11,
    secondNight(league.masquerade),
    [1, 5, 6, 5, 7, 8, "Poison", 2, 3],
    "1 dance, 2 poison, 8 knife",
  ],
  [
    "盗宝大师",
    10,
    lastWolfStays,
    ["Villager", 5, 6, 7, 8, 4, "Go on", "Go on"],
    "5 knife, 6 knife, 8 poison",
  ],
  ["诡术之境", 10, league.trickery, [1, 2, 5, 6, 5, "Poison", 3, 4], "3 poison, 6 knife"],
  [
    "孤注一掷",
    12,
    secondNight(league.warden, { dream: 5 }),
    [6, 7, "Deal", "Betray", 8, 9, "Poison", 1, 2, "Go on"],
    "1 poison, 6 trade, 8 knife",
  ],
  ["唯邻是从", 9, league.puppet, [5, 4, 6, "Poison", 1, 4, "Go on"], "1 poison, 5 knife"],
  [
    "血月猎魔人",
    7,
    secondNight(league.bloodMoon),
    [5, "Poison", 1, 2, 3],
    "1 poison, 2 hunt, 5 knife",
  ],
  [
    "侦探怪盗",
    9,
    accusation,
    [6, "Raise the shield", 7, "Poison", 4, "Bite", 1],
    "1 bite, 6 knife",
  ],
])("the longest night of %s takes %i taps", async (_, count, day, taps, dead) => {
  const { thumb, stored } = await consoleAt(site, day.until("dusk"));
  expect(await thumb.count("Nightfall", ...taps, "Dawn")).toBe(count);
  const { state } = await stored();
  const tonight = ({ round }) => round === state.round;
  expect(state.passes.filter(tonight)).toEqual([]);
  const fates = state.deaths.filter(tonight).map(({ seat, cause }) => `${seat} ${cause}`);
  expect(fates.join(", ")).toBe(dead);
});

test("by target, twelve ballots split five ways take 17 taps", async () => {
  const { thumb, stored } = await consoleAt(site, twelveVoters);
  await thumb.tap("End the speeches", 1, 5, 6, "For seat 2", 7, 8, "Abstain", 11, 12);
  await thumb.tap("For seat 9", 1, 2, 3, "For seat 3", "Rest for 3", "Confirm");
  expect(thumb.taps).toBe(17);
  const match = await stored();
  expect(targetsOf(match)).toEqual([9, 9, 9, 3, 1, 1, 2, 2, 3, 3, null, null]);
  // The sheriff's ballot and a half breaks the tie.
  expect(match.state.deaths).toMatchObject([{ seat: 3, cause: "exile" }]);
});

test("by voter, even twelve different ballots take 15 taps", async () => {
  const { page, thumb, stored } = await consoleAt(site, twelveVoters);
  const targets = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 1];
  const byVoter = page.getByRole("radio", { name: "By voter" });
  expect(await thumb.count("End the speeches", byVoter, ...votes(...targets), "Confirm")).toBe(15);
  expect(targetsOf(await stored())).toEqual(targets);
});

test("in a half-entered vote, undo takes back one tap", async () => {
  const { thumb, stored } = await consoleAt(site, twelveVoters.until("vote"));
  await thumb.tap("For seat 1", 2, 3, "Undo", "Confirm: 11 abstain");
  expect(targetsOf(await stored())).toEqual([null, 1, ...Array(10).fill(null)]);
});

test("an undone vote comes back filled in", async () => {
  const { thumb, stored } = await consoleAt(site, twelveVoters.exile(1));
  await thumb.tap("Undo", "For seat 2", 12, "Confirm");
  expect(targetsOf(await stored())).toEqual([...Array(11).fill(1), 2]);
});

test.each([
  ["a night call", table(standard).night({ kill: 5 }, "witch")],
  ["a speech", twelveVoters.do({ type: "speak", seat: 9 })],
  ["a vote", twelveVoters.until("vote")],
])("in %s, every control is 44 px or more, on the narrowest phone", async (_, match) => {
  const { page } = await consoleAt(site, match);
  await page.setViewportSize({ width: 320, height: 568 });
  const controls = await page.locator(":is(button, select, input):visible").all();
  const boxes = await Promise.all(controls.map((control) => control.boundingBox()));
  expect(boxes.length).toBeGreaterThan(5);
  expect(boxes.filter(({ width, height }) => Math.min(width, height) < 43.9)).toEqual([]);
  expect(await sidewaysOverflow(page)).toBe(0);
  const undo = await page.getByRole("button", { name: "Undo" }).boundingBox();
  expect(undo.y + undo.height).toBeLessThanOrEqual(568);
});
