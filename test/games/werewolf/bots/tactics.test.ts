import { describe, expect, test } from "vitest";
import { RecordingSimulator } from "../../../../services/engine/bots/recording-simulator.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { heuristicBot } from "../../../../services/games/werewolf/bots/bot.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { standardPreset } from "../../../../services/games/werewolf/rules/presets.ts";
import { guarded, type Match, standard, table } from "../support/match.ts";
import { answerOf, ballotOf, check, contest, noSheriff, role, say, speech } from "./answers.ts";

describe("the seer", () => {
  test("stands, claims, reports his check, and keeps to his plan", () => {
    const dawn = table(standard).night({ check: 2 });
    expect(answerOf(dawn, 9)).toEqual({ type: "stand", seats: [9] });
    const spoken = speech(dawn.stand(9), 9);
    const [, , plan] = spoken.state.claims;
    expect(spoken.state.claims).toMatchObject([
      { kind: "role", role: "seer" },
      { kind: "check", target: 2, finding: "wolf" },
      { kind: "plan" },
    ]);
    expect(answerOf(spoken.exile(2).night({}, "seer"), 9).target).toBe(plan.targets[0]);
  });

  test.each([
    [7, 7, false],
    [3, 6, true],
  ])("dying after a check of %i, he gives the badge to %i", (planned, heir, isWolf) => {
    const plan = say(9, { kind: "plan", targets: [planned] });
    const day = table(standard)
      .night({ check: 6 })
      .elect(9)
      .do(check(9, 6, "good"), plan);
    const badge = day.exile(null).night({ kill: 9, check: planned }).until("badge");
    const handover = answerOf(badge, 9);
    expect(handover).toEqual({ type: "pass-badge", to: heir });
    expect(ballotOf(badge.do(handover), 5) === planned).toBe(isWolf);
  });
});

describe("the pack", () => {
  test("has one false seer, who calls none of his own a wolf", () => {
    for (let seed = 1; seed <= 10; seed++) {
      const day = noSheriff().night({ kill: 5 + (seed % 4), save: true });
      const { claims } = [1, 2, 3, 4].reduce((match, seat) => speech(match, seat, seed), day).state;
      expect(claims.map(({ kind }) => kind)).toEqual(["role", "check"]);
      const [, { target, finding }] = claims;
      expect(target > 4 || finding === "good").toBe(true);
    }
  });

  test("votes as one, for a good seat", () => {
    const ballots = [1, 2, 3, 4].map(
      (seat) => answerOf(contest().until("vote"), seat, seat).ballots[seat],
    );
    expect(new Set(ballots).size).toBe(1);
    expect(ballots[0]).toBeGreaterThan(4);
  });

  test("knifes a seer whom the table believes", () => {
    const match = contest().do({ type: "explode", seat: 1 }).night({}, "werewolf");
    expect(answerOf(match, 2)).toEqual({ type: "act", skill: "knife", target: 9 });
  });

  test("follows a person's pick, and each change of it", () => {
    const setUp = { type: "set-up", board: standardPreset.board, rules: {} } as const;
    const live = new RecordingSimulator(werewolf, setUp, seededDice(1));
    while (live.record.state.round === 0) live.playWait(() => heuristicBot);
    const [person, ...bots] = live.seats.filter(
      (seat) => live.record.state.roles[seat] === "werewolf",
    );
    const picks = () => {
      for (const seat of [...bots, ...bots]) {
        const answer = heuristicBot.answer(live.viewOf(seat), seededDice(seat));
        if (answer) live.answer(seat, answer);
      }
      return new Set(live.record.live.window.held.map(({ command }) => command.target));
    };
    expect(picks().size).toBe(1);
    live.answer(person, { type: "act", skill: "knife", target: person });
    expect(picks()).toEqual(new Set([person]));
    live.answer(person, { type: "pass" });
    expect(picks()).toEqual(new Set([undefined]));
    expect(bots.map((seat) => live.record.live.window.moves[seat])).toEqual([3, 3, 3]);
  });
});

describe("a villager", () => {
  test("who is called a wolf sides against his accuser, and votes for him", () => {
    expect(speech(contest(), 5).state.claims.at(-1)).toMatchObject({ kind: "side", target: 9 });
    expect(ballotOf(contest(), 5)).toBe(1);
  });

  test("turns on a seer whose wolf flips as the idiot", () => {
    const day = noSheriff()
      .night()
      .do(check(9, 6, "good"), check(1, 12, "wolf"));
    expect(ballotOf(day.exile(12).night(), 7)).toBe(1);
  });

  test("turns on a seer whose good check explodes", () => {
    const day = noSheriff()
      .night()
      .do(check(9, 6, "good"), check(1, 2, "good"));
    expect(ballotOf(day.do({ type: "explode", seat: 2 }).night(), 7)).toBe(1);
  });

  test("suspects those who voted out a seat that proved good", () => {
    const flipped = noSheriff().night().vote({ 2: 12, 3: 12, 4: 12 });
    expect([2, 3, 4]).toContain(ballotOf(flipped.night(), 7));
  });

  test("leaves the election to the seer, once he has spoken", () => {
    const election = table(standard).night().stand(5, 9).do(role(9, "seer"));
    expect(answerOf(election, 5)).toBeNull();
    expect(answerOf(speech(election, 5), 5)).toEqual({ type: "withdraw", seat: 5 });
  });
});

describe("the gods", () => {
  const accused = () =>
    noSheriff()
      .night({ check: 2 })
      .do(check(9, 2, "wolf"));

  test("the witch saves on night 1, and poisons only on evidence", () => {
    expect(answerOf(noSheriff().night({ kill: 5 }, "witch"), 10)).toMatchObject({
      skill: "antidote",
    });
    const blind = noSheriff().night().exile(null).night({}, "witch");
    expect(answerOf(blind, 10)).toEqual({ type: "pass" });
    const sure = accused().exile(null).night({}, "witch");
    expect(answerOf(sure, 10)).toMatchObject({ skill: "poison", target: 2 });
  });

  test("the hunter shoots a wolf that he knows of, and never blind", () => {
    expect(answerOf(accused().exile(11), 11)).toEqual({ type: "shoot", seat: 11, target: 2 });
    expect(answerOf(noSheriff().night({ kill: 11 }), 11)).toEqual({ type: "pass" });
  });

  test("the guard keeps out of the antidote's way, and then covers the seer", () => {
    expect(answerOf(noSheriff(guarded).night({}, "guard"), 12)).toEqual({ type: "pass" });
    const day = noSheriff(guarded)
      .night()
      .do(check(9, 6, "good"));
    expect(answerOf(day.exile(null).night({}, "guard"), 12)).toMatchObject({ target: 9 });
  });

  test("a god shows his card against an impostor, and votes for him", () => {
    const day = noSheriff().night().do(role(3, "witch"));
    expect(speech(day, 10).state.claims.at(-1)).toMatchObject({ seat: 10, role: "witch" });
    expect(ballotOf(day, 10)).toBe(3);
  });

  test.each([
    ["stays", false],
    ["leaves", true],
  ] as const)("an accused idiot who %s says what he is: %s", (idiot, tells) => {
    const day = table(standard, { sheriff: false, idiot })
      .night()
      .do(check(1, 12, "wolf"));
    expect(speech(day, 12).state.claims.some(({ seat }) => seat === 12)).toBe(tells);
  });
});

describe("the further roles", () => {
  const layout = (wolf: string, god: string) => `WWW ${wolf} VVVV seer witch hunter ${god}`;
  /** The seer has named one wolf, and nobody has claimed against him. */
  const accused = (wolf: string, god: string, target = 1, night = {}) => {
    return noSheriff(layout(wolf, god))
      .night(night)
      .do(check(9, target, "wolf"));
  };
  const floor = (match: Match, seat: number) => answerOf(match.do({ type: "speak", seat }), seat);
  const nextNight = (match: Match, role: string, seat: number, night = {}) => {
    return answerOf(match.exile(null).night(night, role), seat);
  };

  test("the knight duels a likely wolf, and nobody blind", () => {
    expect(floor(accused("W", "knight"), 12)).toEqual({ type: "duel", seat: 12, target: 1 });
    expect(floor(noSheriff(layout("W", "knight")).night(), 12)).toEqual({ type: "pass" });
  });

  test("a cornered white wolf king takes the seer with him", () => {
    const answer = floor(accused("white-wolf-king", "guard", 4), 4);
    expect(answer).toEqual({ type: "explode", seat: 4, take: 9 });
  });

  test("the wolf king shoots, the beauty charms and the nightmare frightens the seer", () => {
    expect(answerOf(accused("wolf-king", "guard").exile(4), 4).target).toBe(9);
    expect(nextNight(accused("wolf-beauty", "guard"), "wolf-beauty", 4).target).toBe(9);
    expect(nextNight(accused("nightmare", "guard"), "nightmare", 4).target).toBe(9);
  });

  test("the crow curses the accused", () => {
    expect(nextNight(accused("W", "crow"), "crow", 12).target).toBe(1);
  });

  test("the dreamer picks twice running only a likely wolf", () => {
    const after = (dream: number) =>
      nextNight(accused("W", "dreamer", 1, { dream }), "dreamer", 12);
    expect([1, 5].map((seat) => after(seat).target)).toEqual([1, 9]);
    expect(after(9).target).toBe(1);
  });

  test("the gravekeeper turns on a seer whom the grave belies", () => {
    const day = accused("W", "gravekeeper", 5).exile(5).night();
    expect(ballotOf(day, 12)).toBe(9);
  });

  test("the gargoyle spares a wolf that he has seen", () => {
    const day = accused("gargoyle", "guard", 1, { inspect: 1 });
    expect([ballotOf(day, 5), ballotOf(day, 4) === 1]).toEqual([1, false]);
  });

  test("the half-blood does not vote against his model", () => {
    const day = accused("W", "half-blood", 1, { model: 1 });
    expect([ballotOf(day, 5), ballotOf(day, 12) === 1]).toEqual([1, false]);
  });

  test("the psychic reports as a seer does, and the mechanical wolf poisons him for it", () => {
    const dawn = noSheriff("WWW mechanical-wolf VVVV psychic witch hunter guard");
    const spoken = speech(dawn.night({ check: 1, learn: 10 }), 9);
    expect(spoken.state.claims).toMatchObject([
      { role: "psychic" },
      { target: 1, finding: "wolf" },
    ]);
    expect(nextNight(spoken, "mechanical-wolf", 4)).toMatchObject({
      skill: "copied-poison",
      target: 9,
    });
  });
});
