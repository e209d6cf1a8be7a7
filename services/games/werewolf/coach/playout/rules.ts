import {
  type FactsByStep,
  type PlayoutRules,
  resultOnly,
} from "../../../../engine/playout/rules.ts";
import { customName } from "../../../../engine/typed-name.ts";
import type { Wording } from "../../../../engine/wording.ts";
import { heuristicBot } from "../../bots/bot.ts";
import { winnersOn } from "../../bots/winners.ts";
import type { Command } from "../../rules/commands.ts";
import { evolve } from "../../rules/evolve.ts";
import type { Fact } from "../../rules/facts.ts";
import { werewolf } from "../../rules/game.ts";
import { isHeld, nightOrder } from "../../rules/night/calls.ts";
import type { Prompt } from "../../rules/prompts.ts";
import { holdingsOf } from "../../rules/seats.ts";
import { callId, isNight, type RoundStage } from "../../rules/stage.ts";
import { initialState, type State } from "../../rules/state.ts";

/** The cards as they were dealt, although a judge may have entered them during night 1. */
function tableOf(history: FactsByStep<Fact>): State {
  const deals = history.flat().filter(({ type }) => type === "board-set" || type === "dealt");
  return deals.reduce(evolve, initialState);
}

/** On night 1 a role may wake only to be identified. With every card known, the next call is due. */
function stageDue(table: State, stage: RoundStage): RoundStage {
  if (stage.name !== "call") return stage;
  const order = nightOrder(table);
  const place = order.findIndex(({ id }) => id === (stage.before ?? callId(stage)));
  const due = order.slice(place).find((call) => isHeld({ ...table, round: 1 }, call));
  if (!due) return { name: "daybreak" };
  return { name: "call", role: due.role.id, ...(due.part && { part: due.part }) };
}

/** Every seat has its card from the start, and the match ends with no judge to call it. */
function playable(history: FactsByStep<Fact>): FactsByStep<Fact> {
  const table = tableOf(history);
  const { spare } = table;
  const holdings = holdingsOf(table);
  const deal: Fact = { type: "dealt", holdings, ...(spare.length > 0 && { spare }) };
  let round = 0;
  return history.map((facts) => {
    return facts.flatMap((fact): Fact[] => {
      if (fact.type === "night-fell") round = fact.round;
      if (fact.type === "moved-on" && round === 1) {
        return [{ type: "moved-on", stage: stageDue(table, fact.stage) }];
      }
      if (fact.type !== "board-set") return [fact];
      const winRule = fact.rules.winRule === "judge" ? "side" : fact.rules.winRule;
      return [{ ...fact, rules: { ...fact.rules, winRule } }, deal];
    });
  });
}

const plainCustomRoles: Wording = {
  zh: "没有设定技能效果的自定义角色，按所属阵营的普通成员处理。",
  en: "A custom role whose skill has no set effect is played as a plain member of its group.",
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
  sides: ({ board }) => winnersOn(board),
  playable,
  canFork: ({ stage }) => stage.name !== "set-up" && stage.name !== "roles",
  periodOf(state) {
    return state.round === 0
      ? null
      : { round: state.round, part: isNight(state) ? "night" : "day" };
  },
  caveats: ({ board, rules }) => [
    ...(board.some(({ role, rule }) => customName(role) !== null && !rule?.effect)
      ? [plainCustomRoles]
      : []),
    ...(rules.winRule === "judge" ? [noJudge] : []),
  ],
};
