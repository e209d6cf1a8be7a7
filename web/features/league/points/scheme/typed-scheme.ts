import { tieBreaks } from "../../../../../services/league/points/constants.ts";
import type { ScoringRule } from "../../../../../services/league/points/replies.ts";
import type { Scheme } from "../../../../../services/league/points/scheme.ts";
import type { FieldReader } from "../../../../shared/forms/form.tsx";

/** The scheme in the editor's fields, each of which is named by its path. An empty one is zero. */
export function schemeIn(typed: FieldReader, rules: readonly ScoringRule[]): Scheme {
  const number = (path: string): number => Number(typed(`scheme.${path}`));
  const prices = rules.flatMap(({ id }) => {
    const price = {
      points: number(`prices.${id}.points`),
      most: number(`prices.${id}.most`) || null,
    };
    return price.points === 0 ? [] : [[id, price] as const];
  });
  const fouls = { least: Math.abs(number("fouls.least")), most: Math.abs(number("fouls.most")) };
  const ties = tieBreaks.flatMap((_, place) => {
    return tieBreaks.find((name) => name === typed(`tie.${place}`)) ?? [];
  });
  return {
    prices: Object.fromEntries(prices),
    awards: {
      mvp: number("awards.mvp"),
      svp: number("awards.svp"),
      scapegoat: number("awards.scapegoat"),
    },
    fouls: fouls.least === 0 && fouls.most === 0 ? null : fouls,
    ranking: {
      by: typed("scheme.ranking.by") === "average" ? "average" : "total",
      minimum: number("ranking.minimum"),
      tieBreaks: [...new Set(ties)],
    },
  };
}
