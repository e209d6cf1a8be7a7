import type { FactsByStep, PlayoutRules, Slip } from "../../engine/playout/rules.ts";
import { sanguoshaPlayouts } from "../../games/sanguosha/coach/playout/rules.ts";
import { slipsOf as sanguoshaSlips } from "../../games/sanguosha/coach/playout/slips.ts";
import { werewolfPlayouts } from "../../games/werewolf/coach/playout/rules.ts";
import { slipsOf as werewolfSlips } from "../../games/werewolf/coach/playout/slips.ts";

export interface AnalysedGame {
  readonly playoutRules: PlayoutRules;
  slipsOf(history: FactsByStep): Slip[];
}

const analysed: readonly AnalysedGame[] = [
  { playoutRules: werewolfPlayouts, slipsOf: werewolfSlips },
  { playoutRules: sanguoshaPlayouts, slipsOf: sanguoshaSlips },
];

export function analysedGame(id: string): AnalysedGame {
  const found = analysed.find(({ playoutRules }) => playoutRules.game.id === id);
  if (!found) throw new Error(`No analyst knows the game "${id}".`);
  return found;
}
