import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Player } from "../../../../services/clubs/replies.ts";
import type { Seat } from "../../../../services/engine/contract.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { emptySeatsAfter, type Lineup, seatPlayer } from "./lineup.ts";
import { PlayerPicker } from "./player-picker.tsx";
import styles from "./seating.module.css";

interface Props {
  lineup: Lineup;
  onChange: (lineup: Lineup) => void;
}

interface SeatPicker {
  readonly ask: (seat: Seat) => void;
  readonly picker: ReactNode;
}

/** Asks who sits in a seat. Naming an empty one goes on to the next. */
export function useSeatPicker(lineup: Lineup, onChange: Props["onChange"]): SeatPicker {
  const t = useTranslations("seating");
  const [asked, setAsked] = useState<Seat | null>(null);

  function seatsFollowing(seat: Seat, changed = lineup): Seat[] {
    return lineup[seat - 1] ? [] : emptySeatsAfter(changed, seat);
  }

  function choose(seat: Seat, player: Player | null): void {
    const changed = seatPlayer(lineup, seat, player);
    onChange(changed);
    setAsked(seatsFollowing(seat, changed)[0] ?? null);
  }

  function markOf({ id }: Player): string | null {
    const seat = lineup.findIndex((seated) => seated?.id === id) + 1;
    return seat > 0 ? t("sitsAt", { seat }) : null;
  }

  const picker = asked !== null && (
    <PlayerPicker
      title={[asked, ...seatsFollowing(asked)].map((seat) => t("whoSits", { seat }))}
      markOf={markOf}
      skip={{ label: t("leaveEmpty"), onSkip: () => choose(asked, null) }}
      onChoose={(player) => choose(asked, player)}
      onClose={() => setAsked(null)}
    />
  );
  return { ask: setAsked, picker };
}

interface SeatProps {
  seat: Seat;
  lineup: Lineup;
  onClick: (seat: Seat) => void;
}

export function SeatButton({ seat, lineup, onClick }: SeatProps): ReactNode {
  const t = useTranslations("seating");
  const player = lineup[seat - 1];
  const name = player?.name;
  return (
    <button
      type="button"
      className={styles.seat}
      aria-label={t("seat", { seat, name: name ?? t("empty") })}
      data-empty={name === undefined ? "" : undefined}
      onClick={() => onClick(seat)}
    >
      <b data-number={seat} />
      {player && <Face player={player} />}
      <span>{name ?? t("empty")}</span>
    </button>
  );
}

/** The seats in the table's two columns. */
export function LineupEditor({ lineup, onChange }: Props): ReactNode {
  const { ask, picker } = useSeatPicker(lineup, onChange);
  const rows = `repeat(${Math.ceil(lineup.length / 2)}, auto)`;
  const seats = lineup.map((_, index) => index + 1);
  return (
    <>
      <div className={styles.lineup} style={{ gridTemplateRows: rows }}>
        {seats.map((seat) => (
          <SeatButton key={seat} seat={seat} lineup={lineup} onClick={ask} />
        ))}
      </div>
      {picker}
    </>
  );
}
