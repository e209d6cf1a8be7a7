import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Player } from "../../services/clubs/club.ts";
import type { Seat } from "../../services/games/contract.ts";
import { type Lineup, nextEmptySeat, seatPlayer } from "./lineup.ts";
import { PlayerPicker } from "./player-picker.tsx";
import styles from "./seating.module.css";

interface Props {
  lineup: Lineup;
  onChange: (lineup: Lineup) => void;
}

/** The seats in the table's two columns. Naming an empty one goes on to the next. */
export function LineupEditor({ lineup, onChange }: Props): ReactNode {
  const t = useTranslations("seating");
  const [asked, setAsked] = useState<Seat | null>(null);

  function choose(seat: Seat, player: Player | null): void {
    const changed = seatPlayer(lineup, seat, player);
    onChange(changed);
    setAsked(lineup[seat - 1] ? null : nextEmptySeat(changed, seat));
  }

  const rows = `repeat(${Math.ceil(lineup.length / 2)}, auto)`;
  const seats = lineup.map((player, index) => ({ seat: index + 1, name: player?.name }));
  return (
    <>
      <div className={styles.lineup} style={{ gridTemplateRows: rows }}>
        {seats.map(({ seat, name }) => (
          <button
            key={seat}
            type="button"
            aria-label={t("seat", { seat, name: name ?? t("empty") })}
            data-empty={name === undefined ? "" : undefined}
            onClick={() => setAsked(seat)}
          >
            <b>{seat}</b>
            <span>{name ?? t("empty")}</span>
          </button>
        ))}
      </div>
      {asked !== null && (
        <PlayerPicker
          seat={asked}
          lineup={lineup}
          onChoose={(player) => choose(asked, player)}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}
