import type { Fact } from "../../../games/werewolf/facts.ts";
import { werewolf } from "../../../games/werewolf/game.ts";
import type { State } from "../../../games/werewolf/state.ts";
import type { Scoring } from "../scoring.ts";
import { deedsOf } from "./deeds.ts";
import { huashan, jingcheng, rules } from "./rules.ts";

export const werewolfScoring: Scoring<State, Fact> = {
  game: werewolf,
  rules,
  presets: [huashan, jingcheng],
  metBy: ({ won, side }) => (won ? ["win", `win-as-${side}`] : ["loss"]),
  deedsOf,
};
