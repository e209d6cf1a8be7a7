import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Comparison } from "../../../../../services/statistics/replies.ts";
import type { Query } from "../../../../shared/address/query.ts";
import { Card } from "../../../../shared/ui/page.tsx";
import { meritOf, useRanks } from "../../ranks/ranks.tsx";
import { RateBars } from "../../rate-bars.tsx";
import styles from "../../statistics.module.css";
import { usePlayerReply } from "../use-player.ts";

/** The rates in the order of the player's ranks, which say something long before a finding can. */
export function ByRank({ filter }: { filter: Query }): ReactNode {
  const t = useTranslations("statistics.ranks");
  const placeOf = useRanks();
  const own = usePlayerReply<Comparison>("comparison", filter).data?.own ?? {};
  const placed = Object.values(own)
    .flatMap((rate) => {
      const place = placeOf(rate);
      const merit = meritOf(place);
      if (!place?.rank || merit === undefined) return [];
      return { rate, lead: merit - (place.rank - 1) / place.among };
    })
    .sort((one, other) => other.lead - one.lead);
  const halves = {
    upper: placed.filter(({ lead }) => lead >= 0),
    lower: placed.filter(({ lead }) => lead < 0),
  };
  return (["upper", "lower"] as const)
    .filter((half) => halves[half].length > 0)
    .map((half) => (
      <Card key={half} title={t(half)} className={styles.card}>
        <RateBars rates={halves[half].map(({ rate }) => rate)} by="measure" />
      </Card>
    ));
}
