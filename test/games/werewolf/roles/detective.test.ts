import { expect, test } from "vitest";
import { elected, exile, night, round, sheetsOn } from "../support/rounds.ts";
import { outcome } from "../support/sheets.ts";

// Wolf king 4, detective 9, hunter 11, idiot 12.
const layout = "WWW wolf-king VVVV detective witch hunter idiot";
const { out, fault, play } = sheetsOn(layout);
const withSheriff = sheetsOn(layout, { sheriff: true });
const shows = { type: "declare", skill: "investigate", seat: 9 } as const;

test("the accused is shown and leaves with last words, and night falls with no vote", () => {
  const match = play(night()).do(
    shows,
    { type: "close-speeches" },
    { type: "declare", skill: "accuse", seat: 9, target: 1 },
    { type: "pass" },
  );
  expect(match.knownTo("spectator").roles).toEqual({ 1: "werewolf", 9: "detective" });
  expect([match.at, match.out]).toEqual(["speeches last-words", { 1: "accused" }]);
  expect(match.do({ type: "close-speeches" }).at).toBe("dusk");
  expect(fault(round({}, { accuse: 1, ...exile(2) }))).toBe("rounds[0].day.ballots[0] day-over");
});

test("once he has shown his card he must accuse, and another living seat", () => {
  const due = play(night()).do(shows, { type: "close-speeches" });
  expect(due.refusalOf({ type: "vote", ballots: {} })).toBe("not-now");
  expect(fault(round({}, { accuse: 9 }))).toBe("rounds[0].day.accuse own-seat");
  expect(fault(round({ kill: 5 }, { accuse: 5 }))).toBe("rounds[0].day.accuse seat-is-out");
});

test("no wolf may explode that day, but may the next", () => {
  expect(fault(round({}, { accuse: 1, explode: 2 }))).toBe(
    "rounds[0].day.explode explosions-barred",
  );
  expect(out(round({}, { accuse: 5 }), round({}, { explode: 2 }))).toEqual({
    2: "explode 2",
    5: "accused 1",
  });
});

test("an accused idiot does not flip, and an accused hunter or wolf king has no shot", () => {
  expect(out(round({}, { accuse: 12 }))).toEqual({ 12: "accused 1" });
  for (const accuse of [4, 11]) {
    expect(fault(round({}, { accuse }, { shots: { [accuse]: 1 } }))).toBe(
      "rounds[0].shots no-death-skill",
    );
  }
});

test("he takes the badge, from a sheriff or from nobody, if the rules have one", () => {
  const holder = (more: object) => withSheriff.play(round({}, { accuse: 1 }, more)).state.sheriff;
  expect(holder(elected(1))).toBe(9);
  expect(holder({ election: { candidates: [] } })).toBe(9);
  expect(play(round({}, { accuse: 1 })).state.sheriff).toBeNull();
  expect(outcome(withSheriff.sheet(round({}, { accuse: 1 }, elected(5)))).sheriff).toBe(5);
});

test("a sheet may say that he took it, but not that it went elsewhere", () => {
  const day = (badge: object) => round({}, { accuse: 1 }, { ...elected(1), badge });
  expect(withSheriff.play(day({ 1: 9 })).state.sheriff).toBe(9);
  expect(withSheriff.fault(day({ 1: 2 }))).toBe("rounds[0].badge badge-forced");
});

test("he does it once a match, and only while he lives", () => {
  expect(fault(round({}, { accuse: 5 }), round({}, { accuse: 1 }))).toBe(
    "rounds[1].day.accuse skill-spent",
  );
  expect(fault(round({ kill: 9 }, { accuse: 1 }))).toBe("rounds[0].day.accuse seat-is-out");
});

test("poison does not hurt him", () => {
  expect(out(night({ poison: 9 }))).toEqual({});
});
