import { type CSSProperties, createContext, type ReactNode, useContext } from "react";
import type { Seat } from "../../../services/engine/contract.ts";
import { classes } from "../ui/classes.ts";
import styles from "./people.module.css";
import { Face } from "./portrait.tsx";
import { usePortraits } from "./portraits.tsx";

export interface SeatedPerson {
  readonly seat: Seat;
  readonly name: string | undefined;
}

/** Which player has each seat, for their pictures. Outside one, all faces are generated. */
export const SeatingContext = createContext<readonly { seat: Seat; player: string | null }[]>([]);

/** The face at a seat, in a ring of its team's colour. An unnamed seat has none. */
export function SeatFace({ seat, name }: SeatedPerson): ReactNode {
  const id = useContext(SeatingContext).find((seated) => seated.seat === seat)?.player;
  const colour = usePortraits().colourAt(seat);
  if (!name) return null;
  return (
    <span
      className={classes(styles.seated, colour !== null && styles.ringed)}
      style={colour ? ({ "--team": colour } as CSSProperties) : undefined}
      data-face=""
    >
      <Face player={{ id, name }} />
    </span>
  );
}
