import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactNode, useState } from "react";
import type { AwardSheet } from "../../../../services/league/awards/replies.ts";
import { PlayerName, TeamName } from "../../../shared/people/names.tsx";
import { usePortraits } from "../../../shared/people/portraits.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { amount } from "../words.ts";
import { MeritList } from "./merit-list.tsx";
import { type Picks, pointsWith } from "./picks.ts";
import { NumberedFace, SeatRole } from "./seat-role.tsx";
import styles from "./seats.module.css";
import { useAwardWords } from "./words.ts";

interface Props {
  match: string;
  sheet: AwardSheet;
  picks: Picks;
  /** Opens the lines of a seat's points. */
  onPoints?: ((seat: number) => void) | undefined;
}

/** In the table's two columns: each seat's role, points and merit. A tap gives the reasons. */
export function SeatGrid({ match, sheet, picks, onPoints }: Props): ReactNode {
  const t = useTranslations("awards");
  const { colourOf } = usePortraits();
  const { who, worth, penalty } = useAwardWords();
  const [number, open] = useState<number | null>(null);
  const opened = sheet.seats.find(({ seat }) => seat === number);
  const rows = { "--rows": Math.ceil(sheet.seats.length / 2) } as CSSProperties;

  function showPoints(seat: number): void {
    open(null);
    onPoints?.(seat);
  }

  return (
    <>
      <ul className={styles.grid} style={rows} aria-label={t("seats")}>
        {sheet.seats.map((seat) => {
          const points = pointsWith(seat, picks);
          return (
            <li key={seat.seat}>
              <button
                type="button"
                className={styles.tile}
                data-won={seat.won}
                style={seat.team ? { borderLeftColor: colourOf(seat.team) } : undefined}
                onClick={() => open(seat.seat)}
              >
                <NumberedFace seat={seat} size={34} />
                <b>{who(seat).name}</b>
                <strong>{points === null ? seat.won && t("won") : amount(points)}</strong>
                <SeatRole seat={seat} />
                <small>{seat.bar ? (penalty(seat) ?? t("barred")) : worth(sheet, seat.seat)}</small>
              </button>
            </li>
          );
        })}
      </ul>
      {opened && (
        <Dialog
          title={t("seat", { seat: opened.seat })}
          onClose={() => open(null)}
          actions={
            onPoints && <Button onClick={() => showPoints(opened.seat)}>{t("toPoints")}</Button>
          }
        >
          <p className={styles.line}>
            {opened.player && <PlayerName player={opened.player} size={40} />}
            <SeatRole seat={opened} />
            {opened.team && <TeamName team={opened.team} />}
          </p>
          <MeritList match={match} sheet={sheet} seat={opened.seat} />
        </Dialog>
      )}
    </>
  );
}
