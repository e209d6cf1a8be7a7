import { useTranslations } from "next-intl";
import type { PlacedMatch } from "../../../services/league/points/replies.ts";
import type { SeasonHead, Stage } from "../../../services/league/seasons/replies.ts";

export function seasonName({
  competition,
  name,
}: Pick<SeasonHead, "competition" | "name">): string {
  return competition ? `${competition} ${name}` : name;
}

/** With a true minus sign, which is as wide as a digit. */
export function amount(points: number | string): string {
  return String(points).replace("-", "−");
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : amount(points);
}

export function useStageName(): (stage: Pick<Stage, "name">) => string {
  const t = useTranslations("seasons");
  return ({ name }) => name ?? t("firstStage");
}

export function useMatchName(): (match: Pick<PlacedMatch, "label" | "title">) => string {
  const t = useTranslations("seasons");
  return ({ label, title }) => label ?? title ?? t("untitled");
}
