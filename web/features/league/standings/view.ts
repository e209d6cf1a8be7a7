import { useTranslations } from "next-intl";
import type { Ranking } from "../../../../services/league/points/scheme.ts";
import type { Breakdown, Standings } from "../../../../services/league/standings/replies.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { amount, useStageName } from "../words.ts";

export type ShownKind = "players" | "teams";

/** The table that the address asks for, if the season has it. */
export function useShownKind({ teams }: Standings): ShownKind {
  return useQuery(["of"]).of === "teams" && teams.length > 0 ? "teams" : "players";
}

/** Such as "Group stage · A · 26 matches · As of 6 Mar 2026". */
export function useScopeLine({ stage, group, matches, until }: Standings): string {
  const t = useTranslations("seasons");
  const stageName = useStageName();
  const day = useDay();
  return dotted(
    stage ? stageName(stage) : t("standings.whole"),
    group?.name,
    t("counted", { matches }),
    until && t("standings.until", { day: day(until) }),
  );
}

/** How the table is ordered, and what its lots annulled. */
export function useFootnote({ ranking, lots }: Standings): string {
  const t = useTranslations("seasons");
  const stageName = useStageName();
  const told = lots.map(({ stage, among, number, withdrawn }) => {
    const lot = { stage: stageName(stage), among, number };
    return t(withdrawn ? "standings.lotWithdrawn" : "standings.lot", lot);
  });
  return [useMethod(ranking), ...told].join(t("ranking.space"));
}

/** How the table is ordered, in words. */
export function useMethod(ranking: Ranking): string {
  const t = useTranslations("seasons.ranking");
  const { by, minimum, tieBreaks } = ranking;
  const ties = tieBreaks.map((name) => t(`tieBreaks.${name}`)).join(t("then"));
  const sentences = [
    t(`told.${by}`),
    minimum > 0 && t("told.minimum", { minimum }),
    ties ? t("told.ties", { ties }) : t("told.noTies"),
  ];
  return sentences.filter(Boolean).join(t("space"));
}

export function useBreakdownTitle(row: Pick<Breakdown, "who" | "points"> | undefined): string {
  const t = useTranslations("seasons.account");
  return row ? t("title", { name: row.who.name, points: amount(row.points) }) : t("loading");
}
