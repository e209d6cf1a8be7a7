import { Flag, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { foulsOf, type GivenFoul } from "../../../../../services/engine/history/fouls.ts";
import type { MatchRecord } from "../../../../../services/engine/history/record.ts";
import { IconButton } from "../../../../shared/ui/button.tsx";
import { useJudge } from "../judge.ts";
import { freshFoul } from "./charges.ts";
import styles from "./fouls.module.css";
import { useCostName, useFoulName } from "./words.ts";

/** A foul that was given, and the way to take it back. Its name is hidden with the roles. */
export function FoulRow({ foul }: { foul: GivenFoul }): ReactNode {
  const t = useTranslations("fouls");
  const { record, texts, hideRoles, enter } = useJudge();
  const costName = useCostName();
  const foulName = useFoulName(texts);
  const words = hideRoles ? t("hidden") : `${t("seat", { seat: foul.seat })} ${foulName(foul)}`;
  // One that put its seat out goes with that step: by Undo, or later by a correction.
  const isTied = foul.stepAt !== undefined;
  const mayWithdraw = !isTied || record.undos.at(-1)?.event === foul.step;
  return (
    <div className={styles.given}>
      <Flag />
      <span>
        {words}
        {!mayWithdraw && <small>{t("byCorrection")}</small>}
      </span>
      {!hideRoles && <b>{costName(foul)}</b>}
      <IconButton
        icon={Undo2}
        label={t("withdraw", { foul: words })}
        disabled={!mayWithdraw}
        onClick={() => enter(isTied ? { type: "undo" } : { type: "withdraw-foul", foul: foul.id })}
      />
    </div>
  );
}

/** Confirms the foul just given, until the match moves on. */
export function FreshFoul({ note }: { note?: (foul: GivenFoul) => ReactNode }): ReactNode {
  const foul = freshFoul(useJudge().record);
  return (
    <div role="status" className={styles.fresh}>
      {foul && <FoulRow foul={foul} />}
      {foul && note?.(foul)}
    </div>
  );
}

/** A flag for each seat that has fouls, with their number. */
export function useFoulFlags(record: MatchRecord): Record<Seat, ReactNode> {
  const t = useTranslations("fouls");
  const seats = foulsOf(record).map(({ seat }) => seat);
  const flagOf = (seat: Seat): ReactNode => {
    const count = seats.filter((fined) => fined === seat).length;
    return (
      <span role="img" aria-label={t("count", { count })} className={styles.flag}>
        <Flag />
        {count > 1 && count}
      </span>
    );
  };
  return Object.fromEntries(seats.map((seat) => [seat, flagOf(seat)]));
}
