import { expect, test } from "vitest";
import { script } from "../../../../services/games/werewolf/words/script.ts";
import { whoCanTell } from "../support/paired-worlds.ts";
import { exile, night, noExile, round, sheetsOn } from "../support/rounds.ts";

// Trickster 4, prince 12.
const layout = "WWW trickster VVVV seer witch magician prince";
const { out, fault, play } = sheetsOn(layout);

test("he voids the day's first vote, even tied or against him, and all vote afresh", () => {
  for (const voided of [{ 1: 5 }, { 1: 5, 2: 6 }, { 1: 12 }, {}]) {
    expect(out(round({}, { voided, ...exile(1) }))).toEqual({ 1: "exile 1" });
  }
});

test("he shows his card before anyone is named as leaving, and speaks, with no explosion meanwhile", () => {
  const shown = play(night()).exile(5);
  expect([shown.at, shown.out]).toEqual(["ballots", {}]);
  const voided = shown.do({ type: "declare", skill: "void-vote", seat: 12 });
  expect(voided.knownTo("spectator").roles).toEqual({ 12: "prince" });
  expect(voided.prompt("speak")?.seats).toEqual([12]);
  expect(voided.refusalOf({ type: "explode", seat: 1 })).toBe("not-now");
  expect(fault(round({}, { voided: { 1: 5 }, explode: 1 }))).toBe(
    "rounds[0].day.explode explosions-barred",
  );
});

test("the new vote may have a runoff, in whose speeches a wolf may explode", () => {
  const [voided, tie] = [{ 1: 5 }, { 9: 1, 10: 2 }];
  expect(out(round({}, { voided, ballots: [tie, { 9: 2 }] }))).toEqual({ 2: "exile 1" });
  expect(out(round({}, { voided, ballots: [tie], explode: 2 }))).toEqual({ 2: "explode 1" });
});

test("the trickster's swap applies to the final result", () => {
  expect(out(round({ trick: [1, 5] }, { voided: { 9: 5 }, ...exile(1) }))).toEqual({
    5: "exile 1",
  });
});

test("he does it once a match, and only while he lives", () => {
  const day = { voided: { 1: 5 }, ...noExile };
  expect(fault(round({}, day), round({ trick: [1, 2] }, day))).toBe(
    "rounds[1].day.voided skill-spent",
  );
  expect(fault(round({ kill: 12 }, day))).toBe("rounds[0].day.voided seat-is-out");
});

test("the table waits for him alike whether or not he lives", () => {
  const other = sheetsOn("WWW trickster VVV prince seer witch magician V");
  const worlds = [play, other.play].map((world) => world(round({ kill: 12 }, exile(5))));
  expect(whoCanTell(worlds[0], worlds[1])).toEqual([8, 12]);
});

test("the void vote's ballots must be legal too, and a new vote must follow", () => {
  expect(fault(round({ kill: 5 }, { voided: { 5: 1 }, ...noExile }))).toBe(
    "rounds[0].day.voided seat-is-out",
  );
  expect(fault(round({}, { voided: { 5: 1 } }))).toBe("rounds[0].day.ballots ballots-missing");
});

test("if he is disqualified as he speaks, the judge calls on nobody, and the new vote is held", () => {
  const match = play(night())
    .exile(5)
    .do(
      { type: "declare", skill: "void-vote", seat: 12 },
      { type: "disqualify", seats: [12] },
      { type: "pass" },
    );
  expect(
    script(match.steps)
      .map(({ words }) => words.zh)
      .join(),
  ).not.toContain("请号");
  expect(match.exile(1).out).toEqual({ 1: "exile", 12: "dq" });
});
