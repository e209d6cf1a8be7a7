import { refusal } from "../../engine/refusal.ts";
import { Rejection } from "../../errors/rejection.ts";
import { games, serverGame } from "../../games/index.ts";
import type { Scheme } from "../seasons/replies.ts";
import type { RuleBook } from "./replies.ts";
import type { Scoring } from "./scoring.ts";

export const ruleBooks: readonly RuleBook[] = games.map(({ game, scoring }) => {
  return { game: game.id, rules: scoring.rules, presets: scoring.presets };
});

export function scoringOf(game: string): Scoring {
  return serverGame(game).scoring;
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
