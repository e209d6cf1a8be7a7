import { describe, expect, test } from "vitest";
import { exampleText, faultOf, outcome, read, rejectionOf, sheetOf } from "../support/sheets.ts";

const quiet = { ballots: [{}] };
const exile = (seat: number) => ({ ballots: [{ 10: seat }] });
const tie = { 5: 1, 6: 2 };
const sheriff = { rules: {} };
const elect = (seat: number) => ({ candidates: [seat] });
const called = { winner: "good", called: "conceded" };
const fates = (sheet: object) => outcome(sheet).out.map(({ seat, cause }) => `${seat} ${cause}`);

/** The last villager falls on night 3. */
const wolvesWin = [
  { night: { kill: 5 }, day: exile(6) },
  { night: { kill: 7 }, day: quiet },
  { night: { kill: 8 } },
];

describe("a sheet that holds", () => {
  test("the example gives its winner, its sheriff and each death", () => {
    expect(outcome(exampleText)).toEqual({
      winner: "good",
      sheriff: 3,
      out: [
        { seat: 7, round: 1, cause: "exile" },
        { seat: 2, round: 2, cause: "poison" },
        { seat: 3, round: 2, cause: "knife" },
        { seat: 6, round: 2, cause: "explode" },
        { seat: 5, round: 3, cause: "knife" },
        { seat: 9, round: 3, cause: "shot" },
        { seat: 11, round: 3, cause: "exile" },
      ],
    });
  });

  test("without a result the rules decide", () => {
    expect(outcome(sheetOf(wolvesWin)).winner).toBe("wolves");
    expect(outcome(sheetOf(wolvesWin.slice(0, 2))).winner).toBeNull();
  });

  test("a last night's deaths count, though the election has kept them unannounced", () => {
    const rounds = [{ night: { kill: 5, poison: 1 } }];
    expect(fates(sheetOf(rounds, sheriff))).toEqual(["1 poison", "5 knife"]);
    expect(fates(sheetOf(rounds, { ...sheriff, result: called }))).toEqual(["1 poison", "5 knife"]);
  });

  test("it may stop after an election, before the dead sheriff passes the badge", () => {
    const sheet = sheetOf([{ night: { kill: 5 }, election: elect(5) }], sheriff);
    expect(outcome(sheet)).toMatchObject({ winner: null, sheriff: 5, out: [{ seat: 5 }] });
  });

  test("a postponed election goes on in round 2", () => {
    const rounds = [
      { night: {}, election: { candidates: [1, 2, 9], explode: 1 } },
      { night: {}, election: { ballots: [{ 5: 9 }] } },
    ];
    expect(outcome(sheetOf(rounds, sheriff)).sheriff).toBe(9);
  });

  test("after one tied vote, a wolf explodes in the runoff's speeches", () => {
    const { state } = read(sheetOf([{ night: {}, day: { ballots: [tie], explode: 3 } }])).record;
    expect(state.votes).toHaveLength(1);
    expect(state.deaths).toMatchObject([{ seat: 3, cause: "explode" }]);
  });

  test("a day's ruling puts seats out before and after its exile, and a hunter among them shoots", () => {
    const ruling = { before: [11], exiled: 5, after: [6], reason: "a custom role" };
    const sheet = sheetOf([{ night: {}, day: { ruling }, shots: { 11: 1 } }]);
    expect(fates(sheet)).toEqual(["11 ruling", "1 shot", "5 exile", "6 ruling"]);
  });

  test("a ruling with neither ballots nor an exile exiles nobody", () => {
    const rounds = [{ night: {}, day: { ruling: {} } }, { night: { kill: 5 } }];
    expect(fates(sheetOf(rounds))).toEqual(["5 knife"]);
  });

  test("a flipped idiot is not out", () => {
    expect(fates(sheetOf([{ night: {}, day: exile(12) }]))).toEqual([]);
  });

  test("the last round of a called match needs no badge", () => {
    const rounds = [{ night: { kill: 5 }, election: elect(5), day: exile(1) }];
    expect(fates(sheetOf(rounds, { ...sheriff, result: called }))).toEqual(["5 knife", "1 exile"]);
  });

  test("nor does a sheriff whose exile is followed by a ruling that ends the match", () => {
    const day = { ...exile(5), ruling: { after: [6, 7, 8], reason: "lovers" } };
    expect(outcome(sheetOf([{ night: {}, election: elect(5), day }], sheriff)).winner).toBe(
      "wolves",
    );
  });

  test("a call of the winner that the rules had given is accepted", () => {
    const result = { ...called, winner: "wolves" };
    expect(outcome(sheetOf(wolvesWin, { result })).winner).toBe("wolves");
  });

  test("where only the judge ends the match, the knife may outlast the pack", () => {
    const ruling = { before: [1, 2, 3, 4], reason: "a wild child has turned" };
    const rounds = [{ night: {}, day: { ruling } }, { night: { kill: 5 } }];
    const rules = { sheriff: false, winRule: "judge" };
    expect(fates(sheetOf(rounds, { rules })).at(-1)).toBe("5 knife");
  });

  test("seats may be listed in any order", () => {
    const sheet = sheetOf(wolvesWin);
    expect(outcome({ ...sheet, seats: sheet.seats.toReversed() })).toEqual(outcome(sheet));
  });
});

describe("a fault is named with its place", () => {
  const night = (choices: object) => sheetOf([{ night: choices }]);
  const round = (keys: object, more = {}) => sheetOf([{ night: {}, ...keys }], more);
  const election = (keys: object) => round({ election: keys }, sheriff);
  const seated = (index: number, change: object) => {
    const sheet = sheetOf([]);
    const seats = sheet.seats.map((seat, at) => (at === index ? { ...seat, ...change } : seat));
    return { ...sheet, seats };
  };
  const afterTheEnd = (keys: object) => {
    return sheetOf([...wolvesWin.slice(0, 2), { ...wolvesWin[2], ...keys }]);
  };
  const twice = sheetOf([]).seats.map((seat) => ({
    ...seat,
    player: seat.seat % 2 ? "Ann" : "ANN ",
  }));
  const postponed = { night: {}, election: { candidates: [1, 9], explode: 2 } };

  test.each<[string, object]>([
    ["format invalid-value", sheetOf([], { format: "fupan-sheet/2" })],
    ["judge unknown-field", sheetOf([], { judge: "me" })],
    ["rules.sherif unknown-field", sheetOf([], { rules: { sherif: true } })],
    ["playedOn wrong-format", sheetOf([], { playedOn: "2026-02-30" })],
    ["seats[1].seat seat-listed-twice", seated(1, { seat: 1 })],
    ["seats seat-missing", seated(1, { seat: 13 })],
    ["seats[4].role unknown-role", seated(4, { role: "constructor" })],
    ["seats role-twice", seated(4, { role: "seer" })],
    ["seats[1].player player-seated-twice", sheetOf([], { seats: twice })],
    ["customRoles.seer built-in-role", sheetOf([], { customRoles: { seer: { group: "god" } } })],
    ["rounds[0].night.kil unknown-field", night({ kil: 5 })],
    ["rounds[0].night.kill wrong-type", night({ kill: "5" })],
    ["rounds[0].night.kill no-such-seat", night({ kill: 13 })],
    ["rounds[0].night.kill not-the-pick", night({ kill: 5, picks: { 1: 6 } })],
    ["rounds[0].night.guard not-on-board", night({ guard: 5 })],
    ["rounds[0].night.save not-knifed", night({ save: true })],
    ["rounds[0].night.save no-self-save", night({ kill: 10, save: true })],
    ["rounds[0].night.poison both-potions", night({ kill: 5, save: true, poison: 1 })],
    [
      "rounds[1].night.check role-is-out",
      sheetOf([{ night: { kill: 9 }, day: quiet }, { night: { check: 1 } }]),
    ],
    ["rounds[0].election election-missing", round({ day: quiet }, sheriff)],
    ["rounds[0].election.candidates no-sheriff", round({ election: elect(1) })],
    ["rounds[0].election.candidates candidates-missing", election({})],
    ["rounds[0].election.withdrawn not-standing", election({ candidates: [1], withdrawn: [2] })],
    ["rounds[0].election.ballots ballots-missing", election({ candidates: [1, 2] })],
    [
      "rounds[0].election.ballots[0] no-vote",
      election({ candidates: [1, 2], ballots: [{ 1: 1 }] }),
    ],
    [
      "rounds[0].election.ballots[0] election-over",
      election({ candidates: [1], ballots: [{ 2: 1 }] }),
    ],
    [
      "rounds[1].election.candidates candidates-again",
      sheetOf([postponed, { night: {}, election: elect(9) }], sheriff),
    ],
    [
      "rounds[1].election election-missing",
      sheetOf([postponed, { night: {}, day: quiet }], sheriff),
    ],
    ["rounds[0].day.ballots[0] day-over", sheetOf([{ ...postponed, day: quiet }], sheriff)],
    ["rounds[0].day day-missing", sheetOf([{ night: {} }, { night: {} }])],
    ["rounds[0].day.ballots runoff-missing", round({ day: { ballots: [tie] } })],
    ["rounds[0].day.ballots[1] no-runoff", round({ day: { ballots: [{ 5: 1 }, { 5: 1 }] } })],
    ["rounds[0].day.ballots[1] not-nominee", round({ day: { ballots: [tie, { 5: 3 }] } })],
    ["rounds[0].day.ballots[0].x not-a-seat", round({ day: { ballots: [{ x: 1 }] } })],
    ["rounds[0].day.explode no-runoff", round({ day: { ...exile(1), explode: 2 } })],
    ["rounds[0].day.explode cannot-explode", round({ day: { explode: 5 } })],
    ["rounds[0].shots poisoned-hunter", round({ night: { poison: 11 }, shots: { 11: 1 } })],
    ["rounds[0].shots not-dying", round({ day: quiet, shots: { 11: 1 } })],
    ["rounds[0].shots no-gun", round({ night: { kill: 5 }, shots: { 5: 1 } })],
    ["rounds[0].badge badge-missing", round({ election: elect(5), day: exile(5) }, sheriff)],
    ["rounds[0].badge badge-kept", round({ election: elect(5), badge: { 5: 6 } }, sheriff)],
    [
      "rounds[0].asides[0] aside-out-of-place",
      round({ day: quiet, asides: [{ at: "exile-runoff", type: "speak", seat: 1 }] }),
    ],
    ["rounds[2].day.ballots[0] match-over", afterTheEnd({ day: quiet })],
    ["rounds[2].badge match-over", afterTheEnd({ badge: { 8: null } })],
    ["rounds[3] match-over", sheetOf([...wolvesWin, { night: {} }])],
    ["result.winner wrong-winner", sheetOf(wolvesWin, { result: { winner: "good" } })],
    ["result.winner wrong-winner", sheetOf(wolvesWin, { result: called })],
    ["result undecided", round({}, { result: { winner: "good" } })],
    ["result.winners winners-needed", round({}, { result: { ...called, winner: "other" } })],
    ["result.at call-out-of-place", round({}, { result: { ...called, at: "badge" } })],
  ])("%s", (expected, sheet) => {
    expect(faultOf(sheet)).toBe(expected);
    expect(rejectionOf(sheet).refusal.message.zh).toMatch(/\p{Script=Han}/u);
  });

  test.each(["Seer", "ｓｅｅｒ", "预言家"])("the role %s is told its id", (role) => {
    expect(rejectionOf(seated(8, { role })).message).toContain("Write seer, or");
  });

  test("a second antidote is told when the first was used", () => {
    const saved = { night: { kill: 5, save: true }, day: quiet };
    expect(rejectionOf(sheetOf([saved, saved]))).toMatchObject({
      path: "rounds[1].night.save",
      message: "The witch used her antidote on night 1.",
    });
  });
});
