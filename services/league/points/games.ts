import { refusal } from "../../engine/refusal.ts";
import { Rejection } from "../../errors/rejection.ts";
import { sanguoshaScoring } from "../../games/sanguosha/scoring/scoring.ts";
import { werewolfScoring } from "../../games/werewolf/scoring/scoring.ts";
import type { Scheme } from "../seasons/replies.ts";
import type { RuleBook } from "./replies.ts";
import type { Scoring } from "./scoring.ts";

const scorings: readonly Scoring[] = [werewolfScoring, sanguoshaScoring];

export const ruleBooks: readonly RuleBook[] = scorings.map(({ game, rules, presets }) => {
  return { game: game.id, rules, presets };
});

export function scoringOf(game: string): Scoring {
  const scoring = scorings.find((each) => each.game.id === game);
  if (!scoring) throw new Error(`The game ${game} has no points.`);
  return scoring;
}

const noSuchRule = refusal(
  "no-such-rule",
  "This game has no such rule to score.",
  "这个游戏没有这一条计分项。",
);

/** A misspelt rule would otherwise be worth nothing, and nobody would be told. */
export function checkScheme(game: string, scheme: Scheme): Scheme {
  const { rules } = scoringOf(game);
  const unknown = Object.keys(scheme.prices).find((id) => !rules.some((rule) => rule.id === id));
  if (unknown !== undefined) throw new Rejection("invalid", noSuchRule, `scheme.prices.${unknown}`);
  return scheme;
}
