import { afterAll, describe, expect, test } from "vitest";
import { reason, standard, table } from "../games/werewolf/support/match.ts";
import { addPlayed, addSeason, seersBadge, wolfsBadge } from "../games/werewolf/support/season.ts";
import { addClub, outcomeOf, testApp } from "../support/app.ts";
import { databaseKinds } from "../support/database.ts";
import { fractionsIn, ratesIn } from "../support/figures.ts";

// The values are worked out from the four matches in support/season.ts.
describe.each(databaseKinds)("on %s", async (kind) => {
  const home = await testApp({ kind });
  afterAll(home.close);
  await addSeason(home.db, home);
  await addPlayed(home.db, home.other, wolfsBadge, { players: ["小林"] });
  const read = async (query = "") => (await home.member.get(`/statistics${query}`)).json();
  const all = await read();
  const figures = fractionsIn(all);
  const [{ id: lin }] = (await home.member.get("/players?search=小林")).json().players;

  test("a void match, a running one and another club's count nowhere", () => {
    expect(all.matches).toBe(4);
    expect(figures).toMatchObject({
      "outcomes.good": "2/4",
      "outcomes.wolves": "2/4",
      "outcomes.other": "0/4",
      "outcomes.called": "2/4",
      "overall.won": "20/42",
    });
  });

  test("win rates go by role, side, board, seat and month", () => {
    expect(figures).toMatchObject({
      "roles.won:werewolf": "8/14",
      "roles.won:villager": "6/14",
      "roles.won:seer": "2/4",
      "roles.won:witch": "1/3",
      "roles.won:guard": "1/2",
      "roles.survived:werewolf": "7/14",
      "sides.won:good": "12/28",
      "boards.good:werewolf*4,villager*4,seer,witch,hunter,idiot": "1/2",
      "boards.good:werewolf*2,villager*2,seer,guard": "1/1",
      // Seat 3 is a villager at the small table, and a wolf at the others.
      "seats.won:3": "3/4",
      "seats.wonAsWolf:3": "2/3",
      "seats.won:12": "1/3",
      "months.good:2026-03": "1/2",
      "months.good:2026-04": "0/1",
    });
    expect(all.months).toHaveLength(2);
    expect(all.seats.map(({ key }) => Number(key))).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
    ]);
  });

  test("the table with no sheriff is in no figure of the elections", () => {
    expect(figures).toMatchObject({
      "roles.stood:seer": "3/3",
      "roles.stood:werewolf": "3/12",
      "roles.withdrew:villager": "1/1",
      "roles.elected:werewolf": "1/3",
      "elections.runoff": "2/3",
      "elections.lost": "1/3",
      "lostBadges.share:tie": "1/1",
      "sheriffs.wolf": "1/2",
      "sheriffs.won": "2/2",
      "badgeSides.good:good": "1/1",
      "badgeSides.good:wolves": "0/1",
      "badgeSides.wolves:none": "1/1",
      "handovers.toGod:good": "1/1",
      "handovers.torn:wolves": "1/1",
    });
  });

  test("potions are counted by night, target and outcome", () => {
    expect(figures).toMatchObject({
      "potions.used:antidote": "2/3",
      "potions.onWolf:antidote": "1/2",
      "potions.unused:poison": "1/3",
      "potions.onWolf:poison": "1/2",
      "potions.wonOnWolf:poison": "1/1",
      "potions.wonOnGood:poison": "0/1",
      "potions.wonUnused:poison": "0/1",
      "potionPairs.won:both": "1/1",
      "antidoteNights.share:1": "2/2",
      "poisonNights.share:2": "1/2",
      "poisonNights.onWolf:1": "0/1",
      "antidoteTargets.share:seer": "1/2",
      "poisonTargets.won:villager": "0/1",
    });
  });

  test("ballots on wolves are the good side's exile ballots, less abstentions", () => {
    // 21 of 21, 4 of 5, 0 of 8 and 8 of 8: four matches, worth 42² / 594 = 2.97 trials.
    const { count, of, matches, estimate } = all.overall.ballotsOnWolves;
    expect([count, of, matches]).toEqual([33, 42, 4]);
    expect([estimate.low.toFixed(2), estimate.high.toFixed(2)]).toEqual(["0.28", "0.97"]);
  });

  test.each([
    ["?from=2026-03-13", 2],
    ["?to=2026-03-13", 2],
    ["?from=2026-03-13&to=2026-03-13", 1],
    ["?kind=friendly", 1],
    ["?kind=official", 3],
    ["?board=werewolf*2,villager*2,seer,guard", 1],
    ["?board=' or true --", 0],
    ["?kind=friendly&to=2026-03-31", 0],
  ])("%s leaves %i", async (query, matches) => {
    expect((await read(query)).matches).toBe(matches);
  });

  test("a player's figures are of their own seat, badge and potions", async () => {
    const own = await read(`?player=${lin}`);
    expect(fractionsIn(own)).toMatchObject({
      "overall.won": "3/4",
      "overall.wonAsWolf": "1/1",
      "overall.stood": "1/3",
      "overall.ballotsOnWolves": "5/6",
      "potions.used:poison": "1/1",
    });
    // 小林 was handed a badge, but never elected.
    expect(own.sheriffs.won.of).toBe(0);
  });

  test.each([
    ["?kind=void", "kind"],
    ["?from=2026-02-30", "from"],
    ["?from=2026-03-02&to=2026-03-01", "to"],
    ["?since=2026-03-01", "since"],
    ["/matches?figure=roles.won", "figure"],
    ["/matches?figure=constructor.name", "figure"],
  ])("%s is refused", async (query, path) => {
    expect((await read(query)).error.path).toBe(path);
  });

  test("another club's player is unknown here", async () => {
    const reply = await home.member.get(`/statistics?player=${home.other.player.id}`);
    expect(outcomeOf(reply)).toBe("404 no-such-player");
  });

  test("a figure lists its matches, or only those where it did or did not happen", async () => {
    const list = async (more) => {
      const { matches } = await read(`/matches?figure=potions.onWolf:poison${more}`);
      return matches.map(({ title, count, of }) => `${title} ${count}/${of}`);
    };
    expect(await list("")).toEqual(["Wolf's badge 0/1", "Seer's badge 1/1"]);
    expect(await list("&only=hits")).toEqual(["Seer's badge 1/1"]);
    expect(await list("&only=misses")).toEqual(["Wolf's badge 0/1"]);
    expect(await list("&pageSize=1&page=2")).toEqual(["Seer's badge 1/1"]);
  });

  test("a club with no match has no rate", async () => {
    const empty = (await (await addClub(home.app, home.db, "new")).owner.get("/statistics")).json();
    expect(empty).toMatchObject({ matches: 0, roles: [], outcomes: { good: { of: 0 } } });
    expect(ratesIn(empty).filter(({ estimate }) => estimate)).toEqual([]);
  });

  test("a correction, an undo or a change of kind replaces what a match adds", async () => {
    const club = await addClub(home.app, home.db, "mended");
    const id = await addPlayed(home.db, club, wolfsBadge);
    const after = async (command) => {
      const sent = { id: crypto.randomUUID(), command };
      expect(outcomeOf(await club.judge.post(`/matches/${id}/commands`, sent))).toBe("200");
      return fractionsIn((await club.judge.get("/statistics")).json());
    };
    const step = `c${wolfsBadge.steps.length - 1}`;
    const commands = [{ type: "call-result", winner: "good", reason }];
    expect(
      await after({ type: "correct", edits: [{ step, commands }], dropping: 0 }),
    ).toMatchObject({
      "outcomes.good": "1/1",
      "roles.won:werewolf": "0/4",
      "sheriffs.won": "0/1",
    });
    expect(await after({ type: "classify", kind: "void" })).toEqual({});
    expect((await club.judge.get("/statistics/boards")).json().boards).toEqual([]);
    await after({ type: "classify", kind: "official" });
    expect(await after({ type: "undo" })).toMatchObject({ "outcomes.wolves": "1/1" });
    expect(await after({ type: "undo" })).toEqual({});
  });

  test("an election that the end of the match cut short is not counted", async () => {
    const club = await addClub(home.app, home.db, "short");
    const standing = table(standard).night().stand(1, 9);
    await addPlayed(home.db, club, standing.do({ type: "call-result", winner: "good", reason }));
    await addPlayed(home.db, club, seersBadge);
    expect(fractionsIn((await club.judge.get("/statistics")).json())).toMatchObject({
      "outcomes.good": "2/2",
      "elections.lost": "0/1",
      "roles.elected:seer": "1/1",
    });
  });
});
