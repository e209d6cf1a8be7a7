import { describe, expect, test } from "vitest";
import { SeatKnowledge } from "../../../services/engine/bots/seat-knowledge.ts";
import { evolveAll } from "../../../services/engine/contract.ts";
import { seededDice } from "../../../services/engine/dice.ts";
import { Branch, forkRange } from "../../../services/engine/playout/branch.ts";
import { CurveBuilder } from "../../../services/engine/playout/curve-builder.ts";
import { mostPoints, pointsOf } from "../../../services/engine/playout/curve-points.ts";
import { PlayoutStart } from "../../../services/engine/playout/start.ts";
import { sanguoshaPlayouts } from "../../../services/games/sanguosha/coach/playout/rules.ts";
import { withNoise } from "../../../services/games/werewolf/bots/beliefs.ts";
import { werewolfPlayouts } from "../../../services/games/werewolf/coach/playout/rules.ts";
import { presets } from "../../../services/games/werewolf/rules/presets.ts";
import { board, reason, standard, table } from "../../games/werewolf/support/match.ts";
import { randomMatch } from "../../games/werewolf/support/random-match.ts";
import { botMatchFacts, factsByStepOf } from "../../support/match-facts.ts";

const cards = { type: "set-up", seats: 5, options: {} };
const [{ board: twelve, rules }] = presets;
const tables = [
  {
    name: "Werewolf",
    playoutRules: werewolfPlayouts,
    setUp: { type: "set-up", board: twelve, rules },
  },
  { name: "Sanguosha", playoutRules: sanguoshaPlayouts, setUp: cards },
];
const called = { type: "call-result", winner: "good", reason };
const surveyOf = (playoutRules, history) =>
  new CurveBuilder(playoutRules, history, pointsOf(playoutRules, history));

describe.each(tables)("$name", ({ playoutRules, setUp }) => {
  const { game } = playoutRules;
  const history = botMatchFacts(playoutRules, setUp, 3);
  const { least, most } = forkRange(playoutRules, history);
  const forks = [0, 1, 2, 3, 4].map((part) => least + Math.floor(((most - least) * part) / 4));

  test("a bot that takes over holds what its seat had seen, and no more", () => {
    for (const at of forks) {
      const facts = history.slice(0, at).flat();
      const seatKnowledge = new SeatKnowledge(game);
      seatKnowledge.add(facts);
      const seated = new PlayoutStart(playoutRules, facts).simulator(seededDice(1));
      for (const { seat, knowledge } of seated.seats.flatMap((it) => seated.viewOf(it) ?? [])) {
        expect(knowledge).toEqual(seatKnowledge.knownTo(seat));
        expect(knowledge).not.toEqual(seatKnowledge.state);
      }
    }
  });

  test("a branch's commands give the same branch again, whatever the dice", () => {
    for (const at of forks) {
      const fork = () => Branch.from(playoutRules, history, { at, seed: at });
      const played = fork().playBots(() => false, seededDice(at));
      expect(game.outline(played.state).over).toBe(true);
      const commands = JSON.parse(JSON.stringify(played.steps.map(({ command }) => command)));
      expect(fork().play(commands, seededDice(99)).branch.state).toEqual(played.state);
    }
  });

  test("a curve that is stopped and taken up again is the same curve", () => {
    const kept = JSON.parse(JSON.stringify(surveyOf(playoutRules, history).deepenTo(1)));
    const whole = surveyOf(playoutRules, history).deepenTo(2);
    expect(new CurveBuilder(playoutRules, history, kept).deepenTo(2)).toEqual(whole);
    expect(whole.map(({ from }) => from)).toEqual([0, ...whole.slice(0, -1).map(({ to }) => to)]);
    expect(whole.at(-1)).toMatchObject({ to: history.length, playouts: 0 });
  });
});

test("Werewolf has a point for the start, and for each night and day", () => {
  const match = table(standard, { sheriff: false }).night({ kill: 5 }).exile(1).night({ kill: 6 });
  const points = pointsOf(werewolfPlayouts, factsByStepOf(match.do(called)));
  expect(points.map(({ part, round }) => `${part} ${round}`)).toEqual([
    "start 0",
    "night 1",
    "day 1",
    "night 2",
    "day 2",
  ]);
});

test("playouts differ even where every bot would settle a tie alike", () => {
  const night = table(standard, { sheriff: false }).night({ kill: 9 }).until("vote");
  const position = new PlayoutStart(werewolfPlayouts, factsByStepOf(night).flat());
  const exiled = [1, 2, 3, 4, 5].map((seed) => position.playOn(seededDice(seed)).state.votes[0]);
  expect(new Set(exiled.map((vote) => JSON.stringify(vote))).size).toBeGreaterThan(2);
});

test("noise changes a doubt, and never a certainty", () => {
  const beliefs = { seer: null, suspicion: (seat: number) => [0, 1, 0.5][seat - 1] };
  const [good, wolf, doubtful] = [1, 2, 3].map((seat) => {
    return [10, 20, 30].map((seed) => withNoise(beliefs, seed).suspicion(seat));
  });
  expect([...good, ...wolf]).toEqual([0, 0, 0, 1, 1, 1]);
  expect(new Set(doubtful.filter((chance) => chance >= 0.2 && chance <= 0.8)).size).toBe(3);
});

test("a side that cannot lose wins every playout", () => {
  // The last villager is out once the wolves wake, and nobody is left to save him.
  const match = table("WWW VV seer", { sheriff: false }).night({ kill: 4 }).exile(null);
  const lost = match.night({ kill: 5 }, "seer");
  const position = new PlayoutStart(werewolfPlayouts, factsByStepOf(lost).flat());
  const dice = seededDice(1);
  expect([1, 2, 3].map(() => position.playOut(dice))).toEqual(["wolves", "wolves", "wolves"]);
});

test("bots finish a match whose cards were entered at night, and which only a judge could end", () => {
  const match = board("WW VVV god:小女孩", { winRule: "judge" }).do(
    { type: "nightfall" },
    { type: "identify", holdings: [1, 2].map((seat) => ({ seat, role: "werewolf" })) },
    { type: "act", skill: "knife", target: 3 },
    { type: "identify", holdings: [{ seat: 6, role: "custom:小女孩" }] },
    called,
  );
  const [start] = surveyOf(werewolfPlayouts, factsByStepOf(match)).deepenTo(5);
  expect((start.wins.good ?? 0) + (start.wins.wolves ?? 0)).toBe(5);
  expect(werewolfPlayouts.caveats(match.state)).toHaveLength(2);
});

test("bots finish any match of any roles and rulings, from any step", () => {
  const dice = seededDice(1);
  for (let seed = 0; seed < 15; seed++) {
    const history = factsByStepOf(randomMatch(seed));
    const { least, most } = forkRange(werewolfPlayouts, history) ?? { least: 0, most: -1 };
    const forks = [least + dice(4), least + dice(most - least + 1)].filter((at) => at <= most);
    for (const at of forks) {
      const { position } = Branch.from(werewolfPlayouts, history, { at, seed });
      expect(position.playOut(dice), `seed ${seed}, step ${at}`).not.toBeNull();
    }
  }
});

test("a very long match keeps its start and its end, and no more points than the limit", () => {
  let match = table(standard, { sheriff: false });
  for (let round = 0; round < 30; round++) match = match.night().exile(null);
  const history = factsByStepOf(match.do(called));
  const points = pointsOf(werewolfPlayouts, history);
  expect(points.length).toBeLessThanOrEqual(mostPoints);
  expect([points[0].part, points.at(-1).to]).toEqual(["start", history.length]);
});

test("the pile is shuffled anew in the middle of a turn, and nobody can tell", () => {
  const { game, reshuffle } = sanguoshaPlayouts;
  const fold = (facts) => evolveAll(game, game.initialState, facts);
  const seen = (facts, seat) => facts.flatMap((fact) => game.view(fact, null, seat) ?? []);
  const isStargazing = ({ asking }) => asking?.question.cause === "stargaze";
  const isReshuffle = ({ type }) => type === "reshuffled";
  const checked = { stargaze: 0, reshuffled: 0 };

  for (let seed = 1; checked.stargaze < 6 || checked.reshuffled < 2; seed++) {
    const history = botMatchFacts(sanguoshaPlayouts, { ...cards, seats: 8 }, seed);
    for (const [index, step] of history.slice(0, -1).entries()) {
      const kind = step.some(isReshuffle) ? "reshuffled" : step.some(isStargazing) && "stargaze";
      if (!kind || checked[kind]++ > 8) continue;
      const facts = history.slice(0, index + 1).flat();
      const before = fold(facts);
      const anew = reshuffle(facts, before, seededDice(seed));
      const after = fold(anew);
      expect(after.pile.toSorted()).toEqual(before.pile.toSorted());
      if (before.pile.length > 20) expect(after.pile).not.toEqual(before.pile);
      expect(seen(anew, before.turn)).toEqual(seen(facts, before.turn));
      expect(game.prompts(after, "judge")).toEqual(game.prompts(before, "judge"));

      // The rules, played again from the turn's start, must draw from the new pile.
      let { pile } = after;
      for (const fact of new PlayoutStart(sanguoshaPlayouts, anew).playOn(seededDice(1)).facts) {
        if (fact.type === "moved" && fact.from.zone === "pile") {
          expect(fact.cards).toEqual(pile.slice(0, fact.cards.length));
        }
        ({ pile } = game.evolve({ ...after, pile }, fact));
      }
    }
  }
});
