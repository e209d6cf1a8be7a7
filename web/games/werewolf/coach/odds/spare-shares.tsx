import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { percent } from "../../../../../services/engine/percent.ts";
import type { Odds } from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import { Section } from "../section.tsx";
import styles from "./odds.module.css";
import { useWords } from "./use-words.ts";

/** Each card that may be spare, the likeliest first. */
export function SpareShares({ odds: { spare, deals } }: { odds: Odds }): ReactNode {
  const t = useTranslations("odds");
  const { kindName } = useWords();
  const cards = Object.entries(spare).sort(([, one], [, other]) => other - one);
  if (cards.length === 0) return null;
  return (
    <Section title={t("spare")} hint={t("spareHint")}>
      <ul className={styles.spare}>
        {cards.map(([role, times]) => (
          <li key={role}>
            {kindName(role)} <b>{percent(times / deals)}%</b>
          </li>
        ))}
      </ul>
    </Section>
  );
}
