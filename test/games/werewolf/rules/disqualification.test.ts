import { describe, expect, test } from "vitest";
import { elected, exile, night, noExile, round, sheetsOn } from "../support/rounds.ts";

// Wolf king 4, seer 9, witch 10, hunter 11, dreamer or guard 12.
const layout = "WWW wolf-king VVVV seer witch hunter guard";
const dq = (seat: number, day: object = noExile) => ({ dq: [seat], ...day });

describe("where a disqualified seat leaves", () => {
  const { out, fault, play } = sheetsOn(layout);
  const withSheriff = sheetsOn(layout, { sheriff: true });

  test("by day it is out before the speeches, with no shot and no last words, and the day goes on", () => {
    expect(out(round({}, dq(11, exile(1))))).toEqual({ 1: "exile 1", 11: "dq 1" });
    expect(fault(round({}, dq(11, { ballots: [{ 11: 1 }] })))).toBe(
      "rounds[0].day.ballots[0] seat-is-out",
    );
    expect(fault(round({}, dq(11), { shots: { 11: 1 } }))).toBe("rounds[0].shots disqualified");
    expect(play(night()).do({ type: "disqualify", seats: [5] }, { type: "pass" }).at).toBe(
      "speeches day",
    );
  });

  test("at night it is out before the acts: it makes none, owes none, and cannot be named", () => {
    expect(out(night({ dq: [9], kill: 5 }))).toEqual({ 5: "knife 1", 9: "dq 1" });
    expect(fault(night({ dq: [9], check: 1 }))).toBe("rounds[0].night.check role-is-out");
    expect(fault(night({ dq: [9], kill: 9 }))).toBe("rounds[0].night.kill seat-is-out");
    expect(sheetsOn("WW VVV seer dreamer").out(night({ dq: [7] }))).toEqual({ 7: "dq 1" });
  });

  test("a seat that is out already cannot be disqualified", () => {
    expect(fault(round({ kill: 5 }, dq(5)))).toBe("rounds[0].day.dq seat-is-out");
  });

  test("a sheriff passes the badge, at dawn if it was night; unwritten, it is torn", () => {
    const holder = (...rounds: object[]) => withSheriff.play(...rounds).state.sheriff;
    expect(holder(round({}, dq(9), { ...elected(9), badge: { 9: 5 } }))).toBe(5);
    expect(holder(round({}, dq(9), elected(9)))).toBeNull();
    expect(
      holder(round({}, noExile, elected(9)), round({ dq: [9] }, noExile, { badge: { 9: 5 } })),
    ).toBe(5);
  });

  test("a badge that was passed at night may be passed on by an heir whom that night killed", () => {
    const rounds = (acts: object, badge: object) => [
      round({}, noExile, elected(9)),
      round(acts, noExile, { badge }),
    ];
    const knifed = { dq: [9], kill: 5 };
    expect(withSheriff.play(...rounds(knifed, { 9: 5, 5: 6 })).state.sheriff).toBe(6);
    expect(withSheriff.play(...rounds(knifed, { 9: 5, 5: null })).state.sheriff).toBeNull();
    expect(withSheriff.fault(...rounds(knifed, { 9: 5 }))).toBe("rounds[1].badge seat-is-out");
    expect(withSheriff.fault(...rounds({ kill: 9, poison: 5 }, { 9: 5, 5: 6 }))).toBe(
      "rounds[1].badge seat-is-out",
    );
  });

  test("on a day that an explosion in the election ended, it leaves at dusk", () => {
    const election = { candidates: [1, 9], explode: 1 };
    expect(withSheriff.out(round({}, { dq: [9] }, { election }))).toEqual({
      1: "explode 1",
      9: "dq 1",
    });
  });

  test("a lover follows it, a charmed seat too, and a wild child turns", () => {
    const linked = sheetsOn("WW VVV seer cupid");
    expect(linked.out(round({ lovers: [3, 4] }, dq(3)))).toEqual({ 3: "dq 1", 4: "lover 1" });
    expect(linked.out(round({ lovers: [3, 4] }), night({ dq: [3] }))).toEqual({
      3: "dq 2",
      4: "lover 2",
    });
    expect(sheetsOn("W wolf-beauty VVV seer").out(round({ charm: 3 }, dq(2)))).toEqual({
      2: "dq 1",
      3: "charm 1",
    });
    expect(sheetsOn("W VVV seer wild-child").winner(round({ idol: 1 }, dq(1)))).toBeNull();
  });

  test("it can end the match, and then nothing more may be written", () => {
    const { winner, fault } = sheetsOn("W VVVV seer");
    expect(winner(round({}, { dq: [1] }))).toBe("good");
    expect(winner(round(), night({ dq: [6] }))).toBe("wolves");
    expect(fault(round(), night({ dq: [6], kill: 2 }))).toBe("rounds[1].night.kill match-over");
    expect(winner(round({}, { dq: [1, 6] }))).toBe("wolves");
  });

  test("a blood moon does not linger after it, nor an idiot flip", () => {
    expect(sheetsOn("blood-moon VVVV seer").winner(round({}, { dq: [1] }))).toBe("good");
    expect(sheetsOn("W VVV seer idiot").out(round({}, dq(6)))).toEqual({ 6: "dq 1" });
  });
});

describe("where a good one stays as a zombie", () => {
  const rules = { disqualified: "stays" } as const;
  const { out, fault, play } = sheetsOn(layout, rules);

  test("a wolf still leaves", () => {
    expect(out(round({}, { dq: [4, 9], ...noExile }))).toEqual({ 4: "dq 1" });
  });

  test("it counts as alive until it is killed", () => {
    const { winner, out } = sheetsOn("W VVVV seer", rules);
    expect(winner(round({}, dq(6)))).toBeNull();
    expect(winner(round({}, dq(6)), night({ kill: 6 }))).toBe("wolves");
    expect(out(round({}, dq(6)), night({ kill: 6 }))).toEqual({ 6: "knife 2" });
  });

  test("it has no speech or ballot, and cannot be voted for or stand", () => {
    expect(play(night({ dq: [5] })).refusalOf({ type: "speak", seat: 5 })).toBe("disqualified");
    for (const ballot of [{ 5: 1 }, { 1: 5 }]) {
      expect(fault(round({}, dq(5, { ballots: [ballot] })))).toBe(
        "rounds[0].day.ballots[0] disqualified",
      );
    }
    expect(
      sheetsOn(layout, { ...rules, sheriff: true }).fault(night({ dq: [5] }, elected(5))),
    ).toBe("rounds[0].election.candidates disqualified");
  });

  test("it has no skill, though it may be checked, guarded or saved", () => {
    expect(fault(night({ dq: [9], check: 1 }))).toBe("rounds[0].night.check disqualified");
    expect(fault(night({ dq: [11], kill: 11 }, { shots: { 11: 1 } }))).toBe(
      "rounds[0].shots disqualified",
    );
    expect(out(night({ dq: [5], kill: 5, guard: 5, check: 5 }))).toEqual({});
    expect(sheetsOn("W VVV seer detective", rules).fault(round({}, dq(6, { accuse: 1 })))).toBe(
      "rounds[0].day.accuse disqualified",
    );
  });

  test("its badge is torn, whether or not the sheet says so, and it cannot be given one", () => {
    const withSheriff = sheetsOn(layout, { ...rules, sheriff: true });
    const day = (more = {}) => round({}, dq(9), { ...elected(9), ...more });
    expect(withSheriff.play(day()).state.sheriff).toBeNull();
    expect(withSheriff.play(day({ badge: { 9: null } })).state.sheriff).toBeNull();
    expect(withSheriff.fault(day({ badge: { 9: 5 } }))).toBe("rounds[0].badge badge-forced");
    expect(withSheriff.fault(round({}, dq(5, exile(9)), { ...elected(9), badge: { 9: 5 } }))).toBe(
      "rounds[0].badge disqualified",
    );
  });

  test("it is not disqualified twice, and its lover stays until it is killed", () => {
    expect(fault(round({}, dq(5)), night({ dq: [5] }))).toBe("rounds[1].night.dq disqualified");
    expect(
      sheetsOn("WW VVV seer cupid", rules).out(
        round({ lovers: [3, 4] }, dq(3)),
        night({ kill: 3 }),
      ),
    ).toEqual({ 3: "knife 2", 4: "lover 2" });
  });
});
