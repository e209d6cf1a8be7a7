import { useTranslations } from "next-intl";
import type { Evening } from "../../../../../services/league/match-days/replies.ts";
import { withQuery } from "../../../../shared/address/query.ts";
import type { PosterRanking } from "../../../../shared/share/poster.ts";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { holderOf } from "../../standings/figures.ts";
import { amount } from "../../words.ts";

export type EveningKind = "players" | "teams";

/** `day` leaves out what was played at the date's other match days. */
export function eveningPath(club: string, season: string, date: string, day?: string): string {
  return withQuery(`/api/clubs/${club}/seasons/${season}/evening`, { date, day });
}

/** Team-mates at one table each count, so a team may have more seats than there were matches. */
export function playedHead(evening: Evening, kind: EveningKind): "played" | "seats" {
  const counted = evening.matches.filter(({ state }) => state === "counted").length;
  return evening[kind].some(({ played }) => played > counted) ? "seats" : "played";
}

/** How many matches the table counts, and which it leaves out. */
export function useEveningCount(): (evening: Evening) => string {
  const t = useTranslations("matchDay.evening");
  return ({ matches }) => {
    const counts = (["counted", "draft", "unscored", "annulled"] as const).map((state) => {
      const count = matches.filter((match) => match.state === state).length;
      return count > 0 && t(state, { count });
    });
    return dotted(...counts);
  };
}

/** One of the evening's two tables, as a block of a poster. */
export function useEveningBlock(): (evening: Evening, kind: EveningKind) => PosterRanking {
  const t = useTranslations("matchDay.evening");
  return (evening, kind) => ({
    kind: "ranking",
    title: dotted(t("title"), evening.teams.length > 0 && t(kind)),
    podium: true,
    heads: [t(playedHead(evening, kind)), t("won"), t("points")],
    rows: evening[kind].map((row) => ({
      ...holderOf(row, kind),
      rank: row.rank,
      name: row.name,
      note: dotted(row.mvp > 0 && t("mvp", { count: row.mvp }), row.team?.name),
      figures: [row.played, row.won, row.points].map(amount),
    })),
  });
}
