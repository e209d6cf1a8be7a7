import {
  type FactsByStep,
  type PlayoutRules,
  resultOnly,
} from "../../../../engine/playout/rules.ts";
import { customName } from "../../../../engine/typed-name.ts";
import type { Wording } from "../../../../engine/wording.ts";
import { heuristicBot } from "../../bots/bot.ts";
import type { Command } from "../../rules/commands.ts";
import { evolve } from "../../rules/evolve.ts";
import type { Fact } from "../../rules/facts.ts";
import { werewolf } from "../../rules/game.ts";
import type { Prompt } from "../../rules/prompts.ts";
import { holdingsOf } from "../../rules/seats.ts";
import { isNight } from "../../rules/stage.ts";
import { initialState, type State } from "../../rules/state.ts";

/** The cards as they were dealt, although a judge may have entered them during night 1. */
function dealOf(history: FactsByStep<Fact>): Fact {
  const deals = history.flat().filter(({ type }) => type === "board-set" || type === "dealt");
  return { type: "dealt", holdings: holdingsOf(deals.reduce(evolve, initialState)) };
}

/** Every seat has its card from the start, and the match ends with no judge to call it. */
function playable(history: FactsByStep<Fact>): FactsByStep<Fact> {
  const deal = dealOf(history);
  return history.map((facts) => {
    return facts.flatMap((fact): Fact[] => {
      // Nobody need wake out of turn to be identified.
      if (fact.type === "moved-on" && fact.stage.name === "call" && fact.stage.before) {
        return [{ type: "moved-on", stage: { name: "call", role: fact.stage.before } }];
      }
      if (fact.type !== "board-set") return [fact];
      const winRule = fact.rules.winRule === "judge" ? "side" : fact.rules.winRule;
      return [{ ...fact, rules: { ...fact.rules, winRule } }, deal];
    });
  });
}

const plainCustomRoles: Wording = {
  zh: "自定义角色按所属阵营的普通成员处理，不发动技能。",
  en: "A custom role is played as a plain member of its group, with no skill.",
};
const noJudge: Wording = {
  zh: "本局由法官判定胜负，推演时改按屠边计算。",
  en: "The judge called this match. Played on, it ends when the wolves, the gods or the villagers are all out.",
};

export const werewolfPlayouts: PlayoutRules<State, Command, Fact, Prompt> = {
  game: werewolf,
  bot: heuristicBot,
  playouts: { first: 10, most: 200 },
  calibration: {
    zh: "用 36 局真人对局检验：它预测胜负并不比固定猜一个比例更准，而且过于自信。可以用来找值得看的地方，不能当作结论。",
    en: "Tried on 36 real matches, it foretold the winner no better than a constant guess, and was too sure of itself. Use it to find moments, not to judge them.",
  },
  unplayed: resultOnly,
  sides: () => ["good", "wolves"],
  playable,
  canFork: ({ stage }) => stage.name !== "set-up" && stage.name !== "roles",
  periodOf(state) {
    return state.round === 0
      ? null
      : { round: state.round, part: isNight(state) ? "night" : "day" };
  },
  caveats: ({ board, rules }) => [
    ...(board.some(({ role }) => customName(role) !== null) ? [plainCustomRoles] : []),
    ...(rules.winRule === "judge" ? [noJudge] : []),
  ],
};
