import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { worthOf } from "../../../../services/engine/awards/appraisal.ts";
import type { AwardSeat, AwardSheet } from "../../../../services/league/awards/replies.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { isBarred } from "./picks.ts";
import { NumberedFace, SeatRole } from "./seat-role.tsx";
import styles from "./seats.module.css";
import type { Judging } from "./use-judging.ts";
import { useAwardWords } from "./words.ts";

/** Every seat, the likeliest first, for the award that the judge is choosing. */
export function AwardPicker({
  sheet,
  judging,
}: {
  sheet: AwardSheet;
  judging: Judging;
}): ReactNode {
  const t = useTranslations("awards");
  const name = useTranslations("seasons.awards");
  const { who, reason } = useAwardWords();
  const { choosing: award, choose, pick, picks } = judging;
  if (!award) return null;
  const proposed = sheet.awards[award].proposal.seats;
  const order = (seat: AwardSeat): number[] => [
    Number(proposed.includes(seat.seat)),
    Number(seat.won === (award === "mvp")),
    worthOf(sheet.merits, seat.seat) * (award === "scapegoat" ? -1 : 1),
  ];
  const seats = sheet.seats.toSorted((one, other) => {
    const gaps = order(other).map((score, place) => score - (order(one)[place] ?? 0));
    return gaps.find((gap) => gap !== 0) ?? 0;
  });
  return (
    <Dialog
      title={t("whom", { award: name(award) })}
      onClose={() => choose(null)}
      actions={<Button onClick={() => pick(award, null)}>{t("leaveVacant")}</Button>}
    >
      <div className={styles.choices}>
        {seats.map((seat) => {
          const bar = isBarred(seat, award) ? seat.bar : null;
          return (
            <button
              key={seat.seat}
              type="button"
              className={styles.seat}
              disabled={bar !== null}
              aria-pressed={picks[award].length === 1 && picks[award].includes(seat.seat)}
              onClick={() => pick(award, seat.seat)}
            >
              <NumberedFace seat={seat} size={40} />
              <span className={styles.words}>
                <span className={styles.line}>
                  <b>{who(seat).name}</b> <SeatRole seat={seat} />
                </span>
                <small>{bar ? t(`bars.${bar}`) : reason(sheet, award, seat.seat)}</small>
              </span>
              {proposed.includes(seat.seat) && (
                <Tag tone="warning">{t(proposed.length > 1 ? "tied" : "advised")}</Tag>
              )}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
