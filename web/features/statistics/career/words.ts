import { useTranslations } from "next-intl";
import { percent } from "../../../../services/engine/percent.ts";
import type { Career, Title } from "../../../../services/league/profiles/replies.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { amount, seasonName } from "../../league/words.ts";

// What a banner and a card both say.

export interface MainFigure {
  readonly label: string;
  readonly value: string;
}

export type Achievements = Pick<Career, "standing" | "tally"> & Partial<Pick<Career, "rating">>;

/** The points, the rank, the average and the wins; with no season, the wins and the rating. */
export function useMainFigures(): (of: Achievements, kind: "player" | "team") => MainFigure[] {
  const t = useTranslations("career");
  return ({ standing, rating, tally: { played, won } }, kind) => {
    if (played === 0 && !standing?.points) return [];
    const place = standing ?? rating;
    const winRate = played > 0 && {
      label: t("winRate", { won, played }),
      value: `${percent(won / played)}%`,
    };
    const figures = [
      standing ? { label: t("points"), value: amount(standing.points) } : winRate,
      rating && { label: t("rating"), value: String(rating.rating) },
      place?.rank && {
        label: t("among", { among: place.among, kind }),
        value: t("rank", { rank: place.rank }),
      },
      standing?.average != null && {
        label: t("average"),
        value: amount(Number(standing.average.toFixed(2))),
      },
      standing && winRate,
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

/** On a player's page, a team's title names the team. */
export function useTitleWords(): (title: Title, kind: "player" | "team") => TitleWords {
  const t = useTranslations("career");
  return ({ season, rank, team }, kind) => ({
    rank,
    place: t("title", { rank }),
    where: dotted(seasonName(season), kind === "player" && team?.name),
  });
}

export const sealKinds = { mvp: "first", svp: "second", scapegoat: "blame" } as const;
