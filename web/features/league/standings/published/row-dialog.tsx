import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PublishedBreakdown } from "../../../../../services/league/standings/published/replies.ts";
import { setQuery, useQuery, withQuery } from "../../../../shared/address/query.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { useDay } from "../../../../shared/i18n/day.ts";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { Await } from "../../../../shared/ui/failure.tsx";
import styles from "../../seasons/seasons.module.css";
import { signed } from "../../words.ts";
import { Appearances } from "../appearances.tsx";
import { type ShownKind, useBreakdownTitle } from "../view.ts";

function Penalties({ penalties }: Pick<PublishedBreakdown, "penalties">): ReactNode {
  const t = useTranslations("seasons.sources");
  const dayName = useDay();
  return (
    <ul className={styles.list} hidden={penalties.length === 0}>
      {penalties.map(({ points, day }, place) => (
        <li key={place} className={styles.row}>
          <span>
            <b>{t(points > 0 ? "bonus" : "penalty")}</b>
            <small>{dayName(day)}</small>
          </span>
          <span className={styles.amount}>{signed(points)}</span>
        </li>
      ))}
    </ul>
  );
}

/** Where the points of a published row came from. */
export function RowDialog({ kind, who }: { kind: ShownKind; who: string }): ReactNode {
  const query = useQuery(["key", "stage", "group"]);
  const reply = useApi<PublishedBreakdown>(
    withQuery(`/api/standings/${kind}/${encodeURIComponent(who)}`, query),
  );
  return (
    <Dialog title={useBreakdownTitle(reply.data)} onClose={() => setQuery({ who: null })}>
      <Await reply={reply}>
        {(breakdown) => (
          <>
            <Penalties penalties={breakdown.penalties} />
            <Appearances breakdown={breakdown} kind={kind} />
          </>
        )}
      </Await>
    </Dialog>
  );
}
