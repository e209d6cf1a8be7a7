import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../services/engine/dice.ts";
import { beliefsFrom } from "../../../../services/games/werewolf/bots/beliefs.ts";
import { heuristicBot } from "../../../../services/games/werewolf/bots/bot.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { cardsOf, guarded, Match, table } from "../support/match.ts";
import { answerOf, ballotOf, check, contest, noSheriff, role, speech } from "./answers.ts";

/** Wolves 1 to 4, villagers 5 to 8, seer 9, hunter 10, idiot 11, and this god at 12. */
const withGod = (god: string) => `WWWW VVVV seer hunter idiot ${god}`;
/** The same, with this wolf at 4 and the witch at 12. */
const withWolf = (wolf: string) => `WWW ${wolf} VVVV seer hunter idiot witch`;
/** The seer alone has claimed, and has found wolf 2. */
const found = (layout: string) =>
  noSheriff(layout)
    .night({ check: 2 })
    .do(check(9, 2, "wolf"));
const nextCall = (day: Match, call: string, night = {}) => day.exile(null).night(night, call);
const suspicionOf = (match: Match, seat: number) =>
  beliefsFrom(match.knownTo(seat), seat).suspicion;
const turnOf = (day: Match, seat: number) => {
  const [{ first, direction }] = day.until("speeches day").prompt("order").orders;
  return answerOf(day.do({ type: "order", first, direction }, { type: "speak", seat }), seat);
};

describe("gods", () => {
  test("the magician swaps the seer with a suspect, and nobody before he knows anything", () => {
    expect(answerOf(noSheriff(withGod("magician")).night({}, "magician"), 12)).toEqual({
      type: "pass",
    });
    expect(answerOf(nextCall(found(withGod("magician")), "magician"), 12).targets).toEqual([2, 9]);
  });

  test("the dancer tests a suspect between herself and the seer", () => {
    expect(answerOf(nextCall(found(withGod("dancer")), "dancer"), 12).targets).toEqual([2, 9, 12]);
  });

  test("the dancer reads a dance with no death as clearing her partners", () => {
    const first = noSheriff(withGod("dancer")).night().exile(null);
    const suspicion = suspicionOf(first.night({ dance: [5, 6, 12] }), 12);
    expect(suspicion(5)).toBeLessThan(suspicion(7) / 2);
    expect(suspicionOf(first.night({ dance: [1, 6, 12] }), 12)(6)).toBeLessThan(suspicion(7));
  });

  test("the prince voids a vote against the seer or himself, and not one against a suspect", () => {
    const day = found(withGod("prince"));
    const voids = (seat: number) => answerOf(day.exile(seat), 12)?.skill === "void-vote";
    expect([9, 12, 2].map(voids)).toEqual([true, true, false]);
  });

  test("the detective waits for a suspect, and accuses it", () => {
    expect(turnOf(noSheriff(withGod("detective")).night(), 12).type).toBe("pass");
    const day = found(withGod("detective"));
    const shown = turnOf(day, 12);
    expect(shown).toMatchObject({ skill: "investigate" });
    expect(answerOf(day.do(shown).until("accusation"), 12)).toMatchObject({
      skill: "accuse",
      target: 2,
    });
  });

  test("the demon hunter hunts only when he is sure enough", () => {
    const layout = withGod("demon-hunter");
    expect(answerOf(nextCall(noSheriff(layout).night(), "demon-hunter"), 12).type).toBe("pass");
    expect(answerOf(nextCall(found(layout), "demon-hunter"), 12).target).toBe(2);
  });

  test("the debater takes on a wolf, and each side backs its own", () => {
    const day = found(withGod("debater"));
    const debate = turnOf(day, 12);
    expect(debate).toMatchObject({ skill: "debate", target: 2 });
    const vote = day.do(debate).until("debate-vote");
    expect([5, 1].map((seat) => answerOf(vote, seat).won)).toEqual([true, false]);
  });

  test("after a growl the bear shows himself, and the table suspects his neighbours", () => {
    const day = speech(noSheriff("WWWW VVVV witch hunter idiot bear").night(), 12);
    expect(day.state.claims).toMatchObject([{ seat: 12, role: "bear" }]);
    expect([1, 11]).toContain(ballotOf(day, 6));
  });

  test("a custom role plays by its rule's effect", () => {
    const rule = { effect: "kill" };
    const board = cardsOf(withGod("god:刺客")).map((card, seat) =>
      seat === 11 ? { ...card, rule } : card,
    );
    const dealt = new Match().do(
      { type: "set-up", board, rules: { sheriff: false } },
      { type: "assign", roles: board.map((card) => card.role) },
    );
    const day = dealt.night({ check: 2 }).do(check(9, 2, "wolf"));
    expect(answerOf(nextCall(day, "custom:刺客"), 12).target).toBe(2);
  });
});

describe("wolves", () => {
  test("the trickster swaps the exposed wolf with a good seat, and the table sees through it", () => {
    const call = nextCall(found(withWolf("trickster")), "trickster");
    const [wolf, good] = answerOf(call, 4).targets;
    expect([wolf, good > 4]).toEqual([2, true]);
    const moved = noSheriff(withWolf("trickster"))
      .night({ trick: [3, 6] })
      .vote({ 7: 3 });
    expect(suspicionOf(moved, 5)(3)).toBeGreaterThan(0.7);
  });

  test.each(["wolf-sorcerer", "eclipse-queen"])("the %s covers the exposed wolf", (wolf) => {
    const { target, targets = [target] } = answerOf(nextCall(found(withWolf(wolf)), wolf), 4);
    expect(targets).toContain(2);
  });

  test("the phantom king raises his shield once he is found, and is known once he has stayed", () => {
    const day = (checked: number) =>
      noSheriff(withWolf("phantom-king"))
        .night()
        .do(check(9, checked, "wolf"));
    expect(answerOf(nextCall(day(2), "phantom-king"), 4).type).toBe("pass");
    expect(answerOf(nextCall(day(4), "phantom-king"), 4).skill).toBe("shield");
    const stayed = noSheriff(withWolf("phantom-king")).night({ shield: true }).exile(4);
    expect(ballotOf(stayed.night(), 5)).toBe(4);
  });

  test("the treasure master takes the poison first, and never the werewolf's card", () => {
    const start = noSheriff("WWW treasure-master VVVV seer hunter idiot guard | W V poisoner");
    expect(answerOf(start.night({}, "treasure-master"), 4).card).toBe("poisoner");
    const second = nextCall(start.night({ card: "poisoner" }), "treasure-master");
    expect(answerOf(second, 4).card).toBe("villager");
  });

  test("a trader deals with a seat that it trusts, and a wolf betrays a good one", () => {
    const choices = (first: number, second: number) => {
      const day = contest(withWolf("warden")).do(role(10, "hunter"), role(12, "witch"));
      const paired = nextCall(day, "warden").do({
        type: "act",
        skill: "trade",
        targets: [first, second],
      });
      const answer = answerOf(paired, first);
      return [answer.skill, answerOf(paired.do(answer), second).skill];
    };
    expect(choices(10, 12)).toEqual(["deal", "deal"]);
    expect(choices(1, 9)).toEqual(["betray", "betray"]);
  });
});

describe("changed sides", () => {
  const puppet = table(guarded, { sheriff: false, puppet: true });

  test("the pack spares its puppet, which votes as a good seat", () => {
    const day = puppet.night({ puppet: 5, check: 2 }).do(check(9, 2, "wolf"));
    expect(ballotOf(day, 5)).toBe(2);
    const accused = puppet.night({ puppet: 5, check: 5 }).do(check(9, 5, "wolf"));
    expect([ballotOf(accused, 6), ballotOf(accused, 1) > 5]).toEqual([5, true]);
  });

  test("a seer whose checks contradict each other is sure of neither, and says the later", () => {
    const first = noSheriff(withGod("magician")).night({ swap: [2, 5], check: 5 });
    const second = first.exile(null).night({ check: 5 });
    expect(suspicionOf(second, 9)(5)).toSatisfy((chance) => chance > 0.05 && chance < 0.95);
    const checks = speech(second, 9).state.claims.filter(({ kind }) => kind === "check");
    expect(checks).toMatchObject([{ target: 5, finding: "good" }]);
  });

  test("a seer who was shown the impossible still tells seats apart", () => {
    const wrong = { type: "act", skill: "check", target: 12, shown: { finding: "wolf" } };
    const flipped = noSheriff().night({ check: 2 }).exile(12).night({}, "seer").do(wrong);
    expect(ballotOf(flipped.night(), 9)).toBe(2);
  });

  test("a wild child keeps his idol, and once turned votes as a wolf", () => {
    const start = noSheriff("WWW wild-child VVVV seer hunter idiot witch");
    expect(ballotOf(start.night({ idol: 2 }).do(check(9, 2, "wolf")), 4)).not.toBe(2);
    const turned = start
      .night({ idol: 5 })
      .exile(5)
      .night()
      .do(check(9, 2, "wolf"));
    expect([ballotOf(turned, 6), ballotOf(turned, 4) > 4]).toEqual([2, true]);
  });

  test("a thief takes the god's card, and plays it", () => {
    const start = noSheriff("WWWW VVVV thief hunter idiot witch | V seer");
    expect(answerOf(start.night({}, "thief"), 9).card).toBe("seer");
    const { claims } = speech(start.night({ steal: "seer", check: 2 }), 9).state;
    expect(claims).toMatchObject([{ role: "seer" }, { target: 2, finding: "wolf" }]);
  });

  test("a converted witch poisons the seer, and not the wolf that he found", () => {
    const start = noSheriff("WW awakened-gargoyle witch VVVV seer hunter idiot guard");
    const day = start.night({ convert: 4 }).do(check(9, 2, "wolf"));
    expect(answerOf(nextCall(day, "witch"), 4)).toMatchObject({ skill: "poison", target: 9 });
  });

  test("a seer hides his lover, and a wolf turns the pack from his", () => {
    const start = noSheriff(withGod("cupid"));
    const day = speech(start.night({ lovers: [2, 9], check: 2 }), 9);
    expect(day.state.claims.at(-1)).toMatchObject({ target: 2, finding: "good" });

    const call = nextCall(day, "werewolf");
    const command = { type: "act", skill: "knife", target: 9 };
    const answers = [{ seat: 1, command, facts: call.do(command).facts }];
    const follow = (seat: number) => {
      const prompts = werewolf.prompts(call.state, seat);
      return heuristicBot.answer(
        { seat, knowledge: call.knownTo(seat), prompts, answers },
        seededDice(1),
      );
    };
    expect(follow(3).target).toBe(9);
    expect(follow(2)).toMatchObject({
      skill: "knife",
      target: expect.toSatisfy((seat) => seat !== 9),
    });
  });

  test("the bride's three do not vote for one another", () => {
    const day = noSheriff(withGod("ghost-bride"))
      .night({ groom: 5, witness: 2 })
      .do(check(9, 2, "wolf"));
    expect([6, 5, 12].map((seat) => ballotOf(day, seat) === 2)).toEqual([true, false, false]);
  });
});
