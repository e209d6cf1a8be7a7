import { Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { awards, columns } from "../../../../../services/league/points/constants.ts";
import type { LedgerEntry } from "../../../../../services/league/points/replies.ts";
import { useMoment } from "../../../../shared/i18n/day.ts";
import { IconButton } from "../../../../shared/ui/button.tsx";
import { classes } from "../../../../shared/ui/classes.ts";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { useSeason } from "../../seasons/season.ts";
import styles from "../../seasons/seasons.module.css";
import { amount, signed } from "../../words.ts";
import { EntryForm } from "./entry-form.tsx";

function useEntryName(): (entry: LedgerEntry) => string {
  const t = useTranslations("seasons");
  return ({ kind, subject, seat, player, team, points }) => {
    const award = awards.find((each) => each === subject);
    const column = columns.find((each) => each === subject && kind !== "foul");
    const who = (player ?? team)?.name ?? (seat ? t("points.seat", { seat }) : t("entry.nobody"));
    const source = kind === "penalty" && (points ?? 0) > 0 ? "bonus" : kind;
    return dotted(
      who,
      award ? t(`awards.${award}`) : t(`sources.${source}`),
      column && t(`columns.${column}`),
    );
  };
}

interface Props {
  entries: readonly LedgerEntry[];
  /** All are of one match, which need not be named. */
  inMatch?: boolean;
}

/** Entries of the ledger: what, why, by whom and when. */
export function EntryList({ entries, inMatch }: Props): ReactNode {
  const t = useTranslations("seasons");
  const nameOf = useEntryName();
  const moment = useMoment();
  const { mayRun } = useSeason();
  const [doomed, setDoomed] = useState<LedgerEntry | null>(null);
  if (entries.length === 0) return null;

  function row(entry: LedgerEntry): ReactNode {
    const { kind, match, points, reason, author, at, withdrawal } = entry;
    return (
      <li key={entry.id} className={classes(styles.row, withdrawal !== null && styles.withdrawn)}>
        <span>
          <b>{nameOf(entry)}</b>
          {reason}
          <small>
            {dotted(match && !inMatch && (match.name ?? t("untitled")), author, moment(at))}
          </small>
          {withdrawal && (
            <small>
              {dotted(
                t("entry.withdrawn"),
                withdrawal.reason,
                withdrawal.author,
                moment(withdrawal.at),
              )}
            </small>
          )}
        </span>
        {points !== null && (
          <span className={styles.amount}>
            {kind === "override" ? `= ${amount(points)}` : signed(points)}
          </span>
        )}
        {mayRun && !withdrawal && (
          <IconButton
            icon={Undo2}
            label={t("entry.withdraw", { entry: nameOf(entry) })}
            onClick={() => setDoomed(entry)}
          />
        )}
      </li>
    );
  }

  return (
    <>
      <ul className={styles.list} aria-label={t("tabs.ledger")}>
        {entries.map(row)}
      </ul>
      {doomed && (
        <EntryForm
          title={t("entry.withdraw", { entry: nameOf(doomed) })}
          entryOf={() => ({ kind: "withdrawal", entryId: doomed.id })}
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}
