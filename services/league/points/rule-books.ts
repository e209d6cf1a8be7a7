import { rejection } from "../../errors/rejection.ts";
import { games, serverGame } from "../../games/index.ts";
import type { RuleBook } from "./replies.ts";
import type { Scheme } from "./scheme.ts";

export const ruleBooks: readonly RuleBook[] = games.map(({ game, scoring, leagues }) => {
  const { rules, presets } = scoring;
  return { game: game.id, rules, presets, leagues: leagues?.presets ?? [] };
});

const noSuchRule = rejection(
  "invalid",
  "no-such-rule",
  "This game has no such rule to score.",
  "这个游戏没有这一条计分项。",
);

/** A misspelt rule would otherwise be worth nothing, and nobody would be told. */
export function checkScheme(game: string, scheme: Scheme): Scheme {
  const { rules } = serverGame(game).scoring;
  const unknown = Object.keys(scheme.prices).find((id) => !rules.some((rule) => rule.id === id));
  if (unknown !== undefined) throw noSuchRule(`scheme.prices.${unknown}`);
  return scheme;
}
