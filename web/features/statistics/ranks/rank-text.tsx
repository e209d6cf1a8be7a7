import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Rate } from "../../../../services/statistics/replies.ts";
import { classes } from "../../../shared/ui/classes.ts";
import shared from "../statistics.module.css";
import styles from "./rank-text.module.css";
import { meritOf, useRanks } from "./ranks.tsx";

interface Props {
  rate: Rate;
  /** On one line. */
  inline?: boolean;
  className?: string | undefined;
}

/** A rate's rank and among how many, or what it takes to have one. */
export function RankText({ rate, inline, className }: Props): ReactNode {
  const t = useTranslations("statistics.ranks");
  const place = useRanks()(rate);
  if (!place) return null;
  const { rank, among, least, behind } = place;
  const look = classes(styles.place, inline && styles.inline, className);
  if (rank === null) return <span className={look}>{t("needs", { least })}</span>;
  if (rank === 1 && behind === 0) return <span className={look}>{t("level", { among })}</span>;
  // First of two, or level with most, earns no medal.
  const medal = (meritOf(place) ?? 0) > 0.5 ? rank : undefined;
  return (
    <span className={look}>
      <b data-medal={medal}>{t("rank", { rank })}</b> {t("among", { among })}
    </span>
  );
}

/** The same in full, with who qualifies. */
export function RankSentence({ rate }: { rate: Rate }): ReactNode {
  const t = useTranslations("statistics.ranks");
  const place = useRanks()(rate);
  if (!place) return null;
  const { rank, among, least, behind, first } = place;
  if (rank === null) return <p>{t("unranked", { least, among })}</p>;
  return <p>{t("ranked", { rank, among, least, first, level: among - behind - rank })}</p>;
}

/** Says who is ranked, on a page where `rate` is. */
export function RankLegend({ rate, season }: { rate: Rate; season: boolean }): ReactNode {
  const t = useTranslations("statistics.ranks");
  if (!useRanks()(rate)) return null;
  return <p className={shared.hint}>{t("legend", { field: season ? "season" : "club" })}</p>;
}
