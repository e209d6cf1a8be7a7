import type { CSSProperties, ReactNode } from "react";
import { type SeatedPerson, SeatFace } from "../people/seating.tsx";
import { Banner } from "../ui/banner.tsx";
import { classes } from "../ui/classes.ts";
import type { Tone } from "../ui/tag.tsx";
import { Emblem } from "./emblem.tsx";
import { type DrawnRole, nameClassOf } from "./role-card.tsx";
import styles from "./victory.module.css";

export interface Winner extends SeatedPerson {
  readonly role: DrawnRole | undefined;
  readonly tone: Tone;
}

export interface VictoryLook {
  /** The page's own heading, on a television. */
  main?: boolean;
  /** After the title, such as "You won". */
  note?: string | undefined;
  /** The match has ended in front of this viewer, so the cards are dealt in. */
  fresh?: boolean;
  className?: string | undefined;
}

interface Props extends VictoryLook {
  /** In a catalogue. */
  title: string;
  winners: readonly Winner[];
}

/** For rows of nearly equal length. */
function columnsFor(cards: number): number {
  const rows = Math.ceil(cards / (cards > 8 ? 6 : 4));
  return cards > 0 ? Math.ceil(cards / rows) : 1;
}

function WinnerCard({ winner, order }: { winner: Winner; order: number }): ReactNode {
  const { seat, name, role, tone } = winner;
  return (
    <li data-tone={tone} style={{ "--order": order } as CSSProperties}>
      <span className={styles.card}>
        <b>{seat} </b>
        {role && <Emblem emblem={role.emblem} />}
        {role && <span className={classes(nameClassOf(role))}>{role.name} </span>}
      </span>
      <SeatFace seat={seat} name={name} />
      {name && <span className={styles.name}>{name}</span>}
    </li>
  );
}

/** The close of a match: who won, with their faces and cards. Its size follows the text's. */
export function Victory({ title, winners, main, note, fresh, className }: Props): ReactNode {
  const Heading = main ? "h1" : "h2";
  return (
    <Banner
      colour="var(--frame)"
      className={classes(styles.victory, fresh && styles.fresh, className)}
    >
      <Heading aria-live={main ? "polite" : undefined}>
        <span className="brush">{title}</span>
        {note && (
          <small>
            <span className="visually-hidden"> · </span>
            {note}
          </small>
        )}
      </Heading>
      <ul style={{ "--columns": columnsFor(winners.length) } as CSSProperties}>
        {winners.map((winner, order) => (
          <WinnerCard key={winner.seat} winner={winner} order={order} />
        ))}
      </ul>
    </Banner>
  );
}
