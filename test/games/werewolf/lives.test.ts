import { describe, expect, test } from "vitest";
import { citationOf } from "../../../services/engine/awards/appraisal.ts";
import { proposalsOf } from "../../../services/engine/awards/proposals.ts";
import { appraise } from "../../../services/games/werewolf/scoring/lives/appraise.ts";
import { guarded, type Match, reason, standard, table } from "./support/match.ts";

const noSheriff = { sheriff: false };
const plain = table(standard, noSheriff);
const dreaming = table("WWWW VVVV seer witch hunter dreamer", noSheriff);
const shielded = table("WWW phantom-king VVVV seer witch hunter guard", noSheriff);

/** A match that is not over is called for `winner`. */
function appraised(played: Match, winner: "good" | "wolves" = "wolves") {
  const over = played.winner ? played : played.do({ type: "call-result", winner, reason });
  const steps = over.steps.map((step, index) => ({ id: `${index}`, actor: {}, at: "", ...step }));
  return appraise(steps, over.state);
}

/** Each line as "seat worth", of these seats or of all. */
function lives(played: Match, ...seats: number[]) {
  const { merits } = appraised(played);
  const chosen = merits.filter(({ seat }) => seats.length === 0 || seats.includes(seat));
  return chosen.map(({ seat, worth }) => `${seat} ${worth}`);
}

const proposed = (played: Match, winner?: "good" | "wolves", barred: number[] = []) => {
  return proposalsOf(appraised(played, winner), barred);
};
const claim = (seat: number, role: string) => {
  return { type: "claim", claim: { seat, kind: "role", role } } as const;
};

describe("a good seat", () => {
  test("gains 1 for a ballot on a wolf who leaves, and 0.5 on one who stays", () => {
    expect(lives(plain.night().vote({ 5: 1, 6: 1, 7: 2, 8: null }))).toEqual([
      "5 1",
      "6 1",
      "7 0.5",
    ]);
  });

  test("loses the same for a ballot on a good seat", () => {
    const match = plain.night().vote({ 5: 9, 6: 9, 7: 10 });
    expect(lives(match, 5, 6, 7)).toEqual(["5 -1", "6 -1", "7 -0.5"]);
  });

  test("is judged by the runoff where there was one", () => {
    expect(lives(plain.night().vote({ 6: 1, 7: 5 }).vote({ 7: 1 }))).toEqual(["7 1"]);
  });

  test("gains 1 when its skill kills a wolf, and loses 1 for a good seat", () => {
    const match = plain.night({ poison: 1, kill: 11 }).until("aftermath");
    expect(lives(match.do({ type: "shoot", seat: 11, target: 5 }))).toEqual(["10 1", "11 -1"]);
  });

  test("loses 1 when its skill kills its user", () => {
    const knight = table("WWWW VVVV seer witch hunter knight", noSheriff).night();
    const duel = knight.until("speeches day").do({ type: "duel", seat: 12, target: 5 });
    expect(lives(duel)).toEqual(["12 -1"]);
    const hunter = table("WWWW VVVV seer witch demon-hunter idiot", noSheriff);
    expect(lives(hunter.night().exile(1).night({ hunt: 5 }), 11)).toEqual(["11 1", "11 -1"]);
  });

  test("as the guard, and not as the witch, answers for 同守同救", () => {
    const match = table(guarded, noSheriff).night({ kill: 5, save: true, guard: 5 });
    expect(lives(match)).toEqual(["12 -1"]);
  });

  test("as the magician answers for a blow that he moved to the other side", () => {
    const swapping = table("WWWW VVVV seer witch hunter magician", noSheriff);
    expect(lives(swapping.night({ swap: [1, 5], kill: 5 }))).toEqual(["12 1"]);
    expect(lives(swapping.night({ swap: [1, 5], poison: 1 }))).toEqual(["12 -1"]);
    expect(lives(swapping.night({ swap: [1, 2], poison: 1 }))).toEqual(["10 1"]);
  });

  test("as the dreamer answers for the seat that dies with him", () => {
    expect(lives(dreaming.night({ dream: 1, kill: 12 }))).toEqual(["12 1"]);
  });

  test("gains 1 for a guard or a dream on a good seat that makes a peaceful night", () => {
    const guarding = table(guarded, noSheriff);
    expect(lives(guarding.night({ kill: 9, guard: 9 }))).toEqual(["12 1"]);
    expect(lives(dreaming.night({ kill: 9, dream: 9 }))).toEqual(["12 1"]);
    expect(lives(guarding.night({ kill: 1, guard: 1 }))).toEqual([]);
    expect(lives(guarding.night({ kill: 9, guard: 9, poison: 1 }), 12)).toEqual([]);
    expect(lives(guarding.night({ kill: 9, save: true }))).toEqual([]);
  });

  test("as a villager gains 1 when his claim draws the knife", () => {
    const day = plain.night().until("speeches day").do(claim(5, "witch"), claim(6, "villager"));
    expect(lives(day.vote({ 7: 1 }).night({ kill: 5 }), 5)).toEqual(["5 1"]);
    expect(lives(day.vote({ 7: 1 }).night({ kill: 6 }), 5, 6)).toEqual([]);
  });

  test("gains 1 when a dream keeps poison from a good seat, and loses 1 for a wolf", () => {
    expect(lives(dreaming.night({ dream: 5, poison: 5 }))).toEqual(["12 1"]);
    expect(lives(dreaming.night({ dream: 1, poison: 1 }))).toEqual(["12 -1"]);
  });

  test("gains 1 for being alive when the last wolf explodes or concedes", () => {
    const day = table("W VVV seer witch", noSheriff).night({ kill: 2 }).until("speeches day");
    expect(lives(day.do({ type: "explode", seat: 1 }))).toEqual(["3 1", "4 1", "5 1", "6 1"]);
    const conceded = day.do({ type: "call-result", winner: "good", reason });
    expect(lives(conceded)).toEqual(["3 1", "4 1", "5 1", "6 1"]);
    expect(lives(day.vote({ 3: 1 }))).toEqual(["3 1"]);
  });
});

describe("a wolf", () => {
  const election = table(standard).night().stand(1, 9);

  test("gains 1.5 when his false claim wins the badge or has the seer exiled", () => {
    expect(lives(election.vote({ 5: 1 }))).toEqual(["1 1.5"]);
    expect(lives(election.vote({ 5: 9 }))).toEqual([]);
    const day = plain.night().until("speeches day").do(claim(2, "seer"));
    expect(lives(day.vote({ 3: 9 }), 2)).toEqual(["2 1.5"]);
  });

  test("gains 1 for a ballot on a good seat that leaves", () => {
    expect(lives(plain.night().vote({ 1: 5, 2: 5, 3: 6, 4: 1 }))).toEqual(["1 1", "2 1"]);
  });

  test("gains 0.7 when a good seat is exiled with no wolf's ballot, or nobody is", () => {
    const three = plain.night({ poison: 4 });
    const each = ["1 0.7", "2 0.7", "3 0.7"];
    expect(lives(three.vote({ 6: 5 }), 1, 2, 3, 4)).toEqual(each);
    expect(lives(three.exile(null), 1, 2, 3, 4)).toEqual(each);
    expect(lives(three.exile(12), 1, 2, 3, 4)).toEqual(each);
  });

  test("gains 0.6 when the wolf king's shot takes a good seat", () => {
    const king = table("WWW wolf-king VVVV seer witch hunter guard", noSheriff).night().exile(4);
    expect(lives(king.do({ type: "shoot", seat: 4, target: 9 }), 4)).toEqual(["4 0.6"]);
    expect(lives(king.do({ type: "shoot", seat: 4, target: 1 }), 4)).toEqual([]);
  });

  test("gains 0.6 when the last wolf's charm or blood-moon knife wins", () => {
    const beauty = table("wolf-beauty VVV seer V", noSheriff).night({ charm: 5 }).vote({ 2: 1 });
    expect(lives(beauty, 1)).toEqual(["1 0.6"]);
    const moon = table("blood-moon VVV seer V", noSheriff)
      .night()
      .vote({ 2: 1 })
      .night({ kill: 5 });
    expect([beauty.winner, moon.winner]).toEqual(["wolves", "wolves"]);
    expect(lives(moon)).toEqual(["2 1", "1 0.6"]);
  });

  test("gains 0.5 when his shield saves him, and acts against it count nothing", () => {
    expect(lives(shielded.night({ shield: true }).vote({ 5: 4 }))).toEqual(["4 0.5"]);
    expect(lives(shielded.night({ shield: true, poison: 4 }).vote({ 5: 4 }))).toEqual(["4 0.5"]);
    expect(lives(shielded.night({ shield: true }))).toEqual([]);
  });
});

test("a line has its reason and its step, and a seat that turned keeps none from before", () => {
  const match = plain.night({ poison: 2 }).vote({ 10: 1 });
  const { merits } = appraised(match);
  const poisoned = match.steps.findIndex(({ command }) => command.type === "dawn");
  expect(merits[0]).toMatchObject({ seat: 10, step: `${poisoned}`, round: 1 });
  expect(citationOf(merits, 10, "mvp").zh).toBe("毒走2号狼人，投出1号狼人");
  const child = table("WWW wild-child VVVV seer witch hunter idiot", noSheriff).night({ idol: 5 });
  expect(lives(child.vote({ 4: 1 }).night({ kill: 5 }), 4)).toEqual([]);
});

describe("proposals", () => {
  const seatsOf = (proposals) => Object.values(proposals).map(({ seats }) => seats);

  test("MVP is the best winner, SVP the best loser, and the scapegoat the worst good seat", () => {
    const match = plain.night({ poison: 4 }).vote({ 1: 5, 6: 5, 7: 8 });
    expect(seatsOf(proposed(match))).toEqual([[1], [10], [6]]);
    expect(seatsOf(proposed(match, "good"))).toEqual([[10], [1], []]);
  });

  test("a seat with no minus is never the scapegoat", () => {
    expect(proposed(plain.night().vote({ 1: 5 })).scapegoat.seats).toEqual([]);
  });

  test("a barred seat is passed over for MVP and SVP, but not for the blame", () => {
    const match = plain.night({ poison: 4 }).vote({ 1: 5, 6: 5, 7: 2 });
    expect(seatsOf(proposed(match, "wolves", [1, 6, 10]))).toEqual([[2, 3, 4], [7], [6]]);
  });

  test.each([
    [
      "失误更少",
      "svp",
      6,
      plain
        .night()
        .vote({ 5: 1, 6: 2, 7: 1, 8: 1 })
        .night()
        .vote({ 5: 9, 7: 10, 8: 10, 2: 10 })
        .night()
        .vote({ 7: 11, 8: 11 })
        .until("dusk"),
    ],
    ["靠自己的技能", "svp", 10, plain.night({ poison: 2 }).vote({ 5: 1 })],
    ["带队归票", "svp", 9, table(standard).night().elect(9).vote({ 5: 1, 9: 1 })],
    [
      "警徽票更好",
      "svp",
      6,
      table(standard).night().stand(1, 9).vote({ 5: 1, 6: 9, 8: 9 }).vote({ 5: 1, 6: 1, 7: 1 }),
    ],
    ["错在自己的技能", "scapegoat", 10, plain.night({ poison: 6 }).vote({ 5: 7 })],
    [
      "害死的好人更多",
      "scapegoat",
      5,
      plain.night().vote({ 5: 7, 1: 7, 6: 8 }).night().vote({ 6: 8, 1: 9, 2: 9 }),
    ],
    [
      "更敢冲锋",
      "mvp",
      2,
      table(standard).night().stand(1, 9).vote({ 2: 1, 3: 9, 5: 9 }).vote({ 2: 5, 3: 5, 4: 5 }),
    ],
  ])("a tie is broken by %s", (name, award, seat, match) => {
    expect(proposed(match)[award]).toMatchObject({ seats: [seat], tieBreak: { zh: name } });
  });

  test("with every wolf at 0, SVP is the false seer, or else the last wolf", () => {
    const pair = "WW VVV seer witch";
    const contested = table(pair).night().stand(1, 6).vote({ 3: 6 }).exile(1).night().exile(2);
    expect(proposed(contested).svp).toMatchObject({ seats: [1], tieBreak: { zh: "悍跳狼" } });
    const quiet = table(pair, noSheriff).night().exile(1).night().exile(2);
    expect(proposed(quiet).svp).toMatchObject({ seats: [2], tieBreak: { zh: "最后一狼" } });
  });

  test("what the record cannot part is a tie for the judge", () => {
    expect(proposed(plain.night().vote({ 1: 5, 2: 5 })).mvp).toEqual({
      seats: [1, 2],
      tieBreak: null,
    });
  });
});
