import type { Analyst, History, Slip } from "../../engine/playout/analyst.ts";
import { sanguoshaAnalyst } from "../../games/sanguosha/coach/playout/analyst.ts";
import { slipsOf as sanguoshaSlips } from "../../games/sanguosha/coach/playout/slips.ts";
import { werewolfAnalyst } from "../../games/werewolf/coach/playout/analyst.ts";
import { slipsOf as werewolfSlips } from "../../games/werewolf/coach/playout/slips.ts";

export interface AnalysedGame {
  readonly analyst: Analyst;
  slipsOf(history: History): Slip[];
}

const analysed: readonly AnalysedGame[] = [
  { analyst: werewolfAnalyst, slipsOf: werewolfSlips },
  { analyst: sanguoshaAnalyst, slipsOf: sanguoshaSlips },
];

export function analysedGame(id: string): AnalysedGame {
  const found = analysed.find(({ analyst }) => analyst.game.id === id);
  if (!found) throw new Error(`No analyst knows the game "${id}".`);
  return found;
}
