import { useTranslations } from "next-intl";
import { percent } from "../../../../services/engine/percent.ts";
import type { Career, Title } from "../../../../services/league/profiles/replies.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { amount, seasonName } from "../../league/words.ts";

// What a banner and a card both say.

export interface MainFigure {
  readonly label: string;
  readonly value: string;
  /** Both, for a text. */
  readonly line: string;
}

export type Achievements = Pick<Career, "standing" | "tally"> & Partial<Pick<Career, "rating">>;

/** The points, the rank, the average and the wins; with no season, the wins and the rating. */
export function useMainFigures(): (of: Achievements, kind: "player" | "team") => MainFigure[] {
  const t = useTranslations("career");

  function named(name: "points" | "average" | "rating", figure: number): MainFigure {
    const [label, value] = [t(name), amount(figure)];
    return { label, value, line: `${label} ${value}` };
  }

  function winRate({ won, played }: Achievements["tally"]): MainFigure {
    const rate = `${percent(won / played)}%`;
    const line = t("winLine", { rate, won, played });
    return { label: t("winRate", { won, played }), value: rate, line };
  }

  function placed(rank: number, among: number, kind: string): MainFigure {
    const [label, value] = [t("among", { among, kind }), t("rank", { rank })];
    return { label, value, line: t("placeLine", { rank: value, among: label }) };
  }

  return ({ standing, rating, tally }, kind) => {
    if (tally.played === 0 && !standing?.points) return [];
    const place = standing ?? rating;
    const wins = tally.played > 0 && winRate(tally);
    const figures = [
      standing ? named("points", standing.points) : wins,
      rating && named("rating", rating.rating),
      place?.rank && placed(place.rank, place.among, kind),
      standing?.average != null && named("average", Number(standing.average.toFixed(2))),
      standing && wins,
    ];
    return figures.flatMap((figure) => figure || []);
  };
}

export interface TitleWords {
  /** Such as "Champion". It may be set in the brush face. */
  readonly place: string;
  readonly where: string;
  readonly rank: number;
}

/** On a player's page, a title says whether it is a team's or their own. */
export function useTitleWords(): (title: Title, kind: "player" | "team") => TitleWords {
  const t = useTranslations("career");
  return ({ season, rank, team }, kind) => ({
    rank,
    place: t("title", { rank }),
    where: dotted(seasonName(season), kind === "player" && (team?.name ?? t("individual"))),
  });
}
