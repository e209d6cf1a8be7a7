import { useTranslations } from "next-intl";
import type { Ranking } from "../../../../services/league/points/scheme.ts";
import type { Standings } from "../../../../services/league/standings/replies.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { useStageName } from "../words.ts";

export type ShownKind = "players" | "teams";

/** The table that the address asks for, if the season has it. */
export function useShownKind({ teams }: Standings): ShownKind {
  return useQuery(["of"]).of === "teams" && teams.length > 0 ? "teams" : "players";
}

/** Such as "Group stage · A · 26 matches". */
export function useScopeLine({ stage, group, matches }: Standings): string {
  const t = useTranslations("seasons");
  const stageName = useStageName();
  return dotted(
    stage ? stageName(stage) : t("standings.whole"),
    group?.name,
    t("counted", { matches }),
  );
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
