import { Plus, RefreshCw, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ReportedMatch } from "../../../../../services/exchange/spreadsheets/replies.ts";
import { pageGame } from "../../../../games/index.ts";
import { Link } from "../../../../shared/address/link.tsx";
import { useDay } from "../../../../shared/i18n/day.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { useAllLazy } from "../../../../shared/ui/lazy.ts";
import { Tag } from "../../../../shared/ui/tag.tsx";
import rows from "../results.module.css";
import { statusLooks } from "../upload-row.tsx";
import styles from "./spreadsheet.module.css";

const fateLooks = {
  refused: statusLooks.refused,
  stored: statusLooks.stored,
  scored: { tone: "info", icon: Plus },
  offered: { tone: "warning", icon: TriangleAlert },
  applied: { tone: "info", icon: RefreshCw },
  skipped: statusLooks.skipped,
} as const;

type Look = keyof typeof fateLooks;

function lookOf({ fate, update }: ReportedMatch): Look {
  return update === "applied" || (update && fate === "skipped") ? update : fate;
}

type Matches = readonly ReportedMatch[];

export function FateCounts({ matches }: { matches: Matches }): ReactNode {
  const t = useTranslations("spreadsheets.import.planned");
  return (
    <p role="status" className={rows.counts}>
      {(Object.keys(fateLooks) as Look[]).map((fate) => {
        const count = matches.filter((match) => lookOf(match) === fate).length;
        return (
          count > 0 && (
            <Tag key={fate} {...fateLooks[fate]}>
              {t(fate, { count })}
            </Tag>
          )
        );
      })}
    </p>
  );
}

function MatchLine({ club, match }: { club: string; match: ReportedMatch }): ReactNode {
  const t = useTranslations("spreadsheets.import");
  const [day, say] = [useDay(), useWording()];
  const { id, row, label, playedOn, game, winner, remarks } = match;
  const fate = lookOf(match);
  const names = useAllLazy(game && winner ? [pageGame(game).names] : []);
  const victory = winner && names?.[0]?.victories[winner];
  const name = dotted(playedOn && day(playedOn), label) || t("fromRow", { row });
  return (
    <li className={rows.row}>
      <div className={rows.head}>
        {id ? (
          <Link className={rows.name} href={`/c/${club}/matches/${id}`} target="_blank">
            {name}
          </Link>
        ) : (
          <span className={rows.name}>{name}</span>
        )}
        <Tag {...fateLooks[fate]}>{t(`fates.${fate}`)}</Tag>
      </div>
      {victory && <p className={rows.about}>{say(victory)}</p>}
      {remarks.map(({ where, message }) => (
        <p key={where.en + message.en} className={rows.cause}>
          <b>{say(where)}</b> {say(message)}
        </p>
      ))}
    </li>
  );
}

const linesAtOnce = 20;

function Lines({ club, matches }: { club: string; matches: Matches }): ReactNode {
  const t = useTranslations("spreadsheets.import");
  const [shown, setShown] = useState(linesAtOnce);
  const more = Math.min(5 * linesAtOnce, matches.length - shown);
  return (
    <>
      <ul className={rows.rows}>
        {matches.slice(0, shown).map((match, place) => (
          <MatchLine key={place} club={club} match={match} />
        ))}
      </ul>
      {more > 0 && (
        <Button onClick={() => setShown(shown + more)}>{t("more", { count: more })}</Button>
      )}
    </>
  );
}

/** The matches with a fault, a doubt or a disagreement. */
export function RemarkedMatches({ club, matches }: { club: string; matches: Matches }): ReactNode {
  const t = useTranslations("spreadsheets.import");
  const remarked = matches.filter(({ remarks }) => remarks.length > 0);
  if (remarked.length === 0) return null;
  return (
    <details className={styles.fold} open>
      <summary>{t("attention")}</summary>
      <Lines club={club} matches={remarked} />
    </details>
  );
}

export function AllMatches({ club, matches }: { club: string; matches: Matches }): ReactNode {
  const t = useTranslations("spreadsheets.import");
  return (
    <details className={styles.fold}>
      <summary>{t("all", { count: matches.length })}</summary>
      <Lines club={club} matches={matches} />
    </details>
  );
}
