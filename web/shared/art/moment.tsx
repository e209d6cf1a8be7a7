import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import type { Seat } from "../../../services/engine/contract.ts";
import { useWording } from "../i18n/wording.ts";
import { SeatFace } from "../people/seating.tsx";
import { Emblem } from "./emblem.tsx";
import styles from "./moment.module.css";
import { momentLengths, type ShownMoment } from "./use-moment.ts";

interface Props {
  moment: ShownMoment | null;
  names: Readonly<Partial<Record<Seat, string>>>;
}

/**
 * A band across the table, which takes no tap. The page says the same in its own words, so these
 * are drawn by the style sheet, where neither a screen reader nor a search finds them twice.
 */
export function MomentBand({ moment, names }: Props): ReactNode {
  const say = useWording();
  if (!moment) return null;
  const { kind, title, note, emblem = kind, seats, at, place } = moment;
  const band = (
    <div
      key={at}
      className={styles.band}
      style={{ animationDuration: `${momentLengths[place]}ms` }}
      data-moment={kind}
      data-place={place}
      data-theme="dark"
      aria-hidden
    >
      <p className={styles.title}>
        <Emblem emblem={emblem} />
        <span className="brush" data-words={say(title)} />
      </p>
      {note && <p data-words={say(note)} />}
      <p className={styles.people}>
        {seats.map((seat) => (
          <span key={seat}>
            <SeatFace seat={seat} name={names[seat]} />
            <b data-words={seat} />
            <span data-words={names[seat]} />
          </span>
        ))}
      </p>
    </div>
  );
  return place === "table" ? band : createPortal(band, document.body);
}
