import { useTranslations } from "next-intl";
import type { CSSProperties, ReactNode } from "react";
import type { Seat } from "../../../services/engine/contract.ts";
import type { AiredMatch } from "../../../services/league/broadcast/replies.ts";
import { Emblem } from "../../shared/art/emblem.tsx";
import { Crest, Face } from "../../shared/people/portrait.tsx";
import { usePortraits } from "../../shared/people/portraits.tsx";
import styles from "./seat-columns.module.css";

/** What a game says of a seat. */
export interface SeatLook {
  /** `brush` only for a name that a catalogue lists. */
  readonly role: { readonly name: string; readonly emblem: string; readonly brush: boolean } | null;
  readonly tone: string;
  /** How it went out, if it has. */
  readonly fate: string | null;
  readonly active?: boolean;
  /** On the face, such as a badge. */
  readonly insignia?: ReactNode;
  /** Labels beside the card, towards the middle. */
  readonly notes?: ReactNode;
}

function Plate(props: AiredMatch["seats"][number] & { look: SeatLook }): ReactNode {
  const { seat, player, team, look } = props;
  const t = useTranslations("broadcast");
  const { colourOf } = usePortraits();
  const { role, fate } = look;
  const named = player ?? { name: t("seat", { seat }) };
  return (
    <li
      data-seat={seat}
      data-tone={look.tone}
      data-out={fate === null ? undefined : ""}
      data-active={look.active ? "" : undefined}
      style={team ? ({ "--team": colourOf(team) } as CSSProperties) : undefined}
    >
      <div className={styles.plate}>
        <div className={styles.portrait}>
          <Face player={named} className={styles.face} />
          <b className={styles.number}>{seat}</b>
          {look.insignia && <span className={styles.insignia}>{look.insignia}</span>}
          {fate !== null && <span className={styles.fate}>{fate}</span>}
        </div>
        <div className={styles.words}>
          <b>{named.name}</b>
          {team && (
            <span>
              <Crest team={team} /> {team.name}
            </span>
          )}
          {role && (
            <p className={styles.role}>
              <Emblem emblem={role.emblem} />
              <span className={role.brush ? "brush" : undefined}>{role.name}</span>
            </p>
          )}
        </div>
      </div>
      <div className={styles.notes}>{look.notes}</div>
    </li>
  );
}

/** The size of the plates is for this many a side. */
const usualRows = 6;

/** Seat 1 at the top left and the second half down the right, with the middle left clear. */
export function SeatColumns(props: { match: AiredMatch; lookOf(seat: Seat): SeatLook }): ReactNode {
  const { seats } = props.match;
  const rows = Math.ceil(seats.length / 2);
  const scale = { "--scale": Math.min(1, usualRows / rows) } as CSSProperties;
  return [seats.slice(0, rows), seats.slice(rows)].map((column, index) => (
    <ol
      key={index}
      style={scale}
      className={styles.column}
      data-side={index === 0 ? "left" : "right"}
    >
      {column.map((each) => (
        <Plate key={each.seat} {...each} look={props.lookOf(each.seat)} />
      ))}
    </ol>
  ));
}
