import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { percent } from "../../../../../services/engine/percent.ts";
import {
  type Assumption,
  assumedSpare,
  assumptionLimit,
} from "../../../../../services/games/werewolf/coach/odds/assumptions.ts";
import type { Odds } from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Section } from "../section.tsx";
import { keep } from "./assumptions.tsx";
import styles from "./odds.module.css";
import { useWords } from "./use-words.ts";

interface Props {
  odds: Odds;
  assumptions: readonly Assumption[];
}

/** Each card that may be spare, the likeliest first. A tap assumes that it is. */
export function SpareShares({ odds: { spare, deals }, assumptions }: Props): ReactNode {
  const t = useTranslations("odds");
  const { kindName } = useWords();
  const cards = Object.entries(spare).sort(([, one], [, other]) => other - one);
  if (cards.length === 0) return null;
  return (
    <Section title={t("spare")} hint={t("spareHint")}>
      <div className={styles.beliefs}>
        {cards.map(([role, times]) => (
          <Button
            key={role}
            disabled={times === deals || assumptions.length >= assumptionLimit}
            onClick={() => keep([...assumptions, assumedSpare(role)])}
          >
            {kindName(role)} {percent(times / deals)}%
          </Button>
        ))}
      </div>
    </Section>
  );
}
