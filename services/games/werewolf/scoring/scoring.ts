import type { Scoring } from "../../../league/points/scoring.ts";
import type { Fact } from "../rules/facts.ts";
import { werewolf } from "../rules/game.ts";
import type { State } from "../rules/state.ts";
import { deedsOf } from "./deeds.ts";
import { appraise } from "./lives/appraise.ts";
import { rules } from "./rules.ts";
import { schemePresets } from "./schemes.ts";

export const werewolfScoring: Scoring<State, Fact> = {
  game: werewolf,
  rules,
  presets: schemePresets,
  metBy: ({ won, side }) => (won ? ["win", `win-as-${side}`] : ["loss"]),
  deedsOf,
  appraise,
  mayBeBlamed: ({ side }, winner) => side === "good" && winner === "wolves",
};
