import type { Scoring } from "../../../league/points/scoring.ts";
import type { Fact } from "../rules/facts.ts";
import { werewolf } from "../rules/game.ts";
import type { State } from "../rules/state.ts";
import { deedsOf } from "./deeds.ts";
import { huashan, jingcheng, rules } from "./rules.ts";

export const werewolfScoring: Scoring<State, Fact> = {
  game: werewolf,
  rules,
  presets: [huashan, jingcheng],
  metBy: ({ won, side }) => (won ? ["win", `win-as-${side}`] : ["loss"]),
  deedsOf,
};
