import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Leaders } from "../../../services/league/broadcast/replies.ts";
import { Crest, Face } from "../../shared/people/portrait.tsx";
import { Rank } from "../../shared/ui/honours.tsx";
import { amount } from "../league/words.ts";
import styles from "./overlay.module.css";

/** More than these are shown a page at a time. */
const rowsInPage = 6;
/** In milliseconds. */
const pageTime = 12_000;

export function StandingsStrip({ standings, at }: { standings: Leaders; at: number }): ReactNode {
  const t = useTranslations("broadcast");
  const { of, rows } = standings;
  const page = Math.floor(at / pageTime) % Math.ceil(rows.length / rowsInPage);
  return (
    <section className={styles.standings}>
      <h2 className="brush">{t("standings")}</h2>
      <ol key={page}>
        {rows.slice(page * rowsInPage, (page + 1) * rowsInPage).map((row) => (
          <li key={row.id}>
            <Rank rank={row.rank} />
            {of === "teams" ? <Crest team={row} /> : <Face player={row} />}
            <span>{row.name}</span>
            <b>{amount(row.points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
