import type { ReactNode } from "react";
import type { AwardSeat } from "../../../../services/league/awards/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import styles from "./seats.module.css";
import { useAwardWords } from "./words.ts";

/** A seat's role with its emblem, in its side's colour. */
export function SeatRole({ seat: { role, side } }: { seat: AwardSeat }): ReactNode {
  const say = useWording();
  const game = useCurrentGame();
  if (!role) return null;
  return (
    <span className={styles.role} data-tone={side ? game.sideTone(side) : "plain"}>
      <Emblem emblem={game.emblemOf(role)} />
      <span>{say(game.roleName(role))}</span>
    </span>
  );
}

/** A face with the seat's number at its foot. */
export function NumberedFace({ seat, size }: { seat: AwardSeat; size: number }): ReactNode {
  const { who } = useAwardWords();
  return (
    <span className={styles.face}>
      <Face player={who(seat)} size={size} />
      <span className={styles.number}>{seat.seat}</span>
    </span>
  );
}
