import { Check, Mic } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { SeatFace } from "../../../shared/people/seating.tsx";
import type { Tone } from "../../../shared/ui/tag.tsx";
import { emblemOf } from "../emblem.ts";
import styles from "./seat-card.module.css";
import type { SeatDisplay } from "./seat-display.ts";
import { SeatPins } from "./seat-pins.tsx";

/** Makes the seats buttons. */
export interface SeatPick {
  readonly enabled: readonly Seat[];
  readonly selected?: readonly Seat[];
  readonly onTap: (seat: Seat) => void;
}

/** What is known of a seat short of its card, such as a check. It stands where the role would. */
export interface SeatHint {
  readonly words: string;
  readonly tone: Tone;
}

interface Props {
  view: SeatDisplay;
  name: string | undefined;
  speaking: boolean;
  pick: SeatPick | undefined;
  /** The votes that it has, and their colour. */
  tally: { votes: number; ink: string } | null;
  mark: ReactNode;
  status: ReactNode;
  hint: SeatHint | undefined;
}

function unseen(words: ReactNode): ReactNode {
  return <span className="visually-hidden">{words}</span>;
}

export function SeatCard(props: Props): ReactNode {
  const { view, name, speaking, pick, tally, mark, status, hint } = props;
  const t = useTranslations("table");
  const say = useWording();
  const { seat, role } = view;
  const selected = pick?.selected?.includes(seat) ?? false;
  const look = {
    className: styles.card,
    "data-seat": seat,
    "data-tone": view.tone,
    "data-known": role ? "" : undefined,
    "data-dead": view.cause ? "" : undefined,
    "data-speaking": speaking ? "" : undefined,
  };
  const face = (
    <>
      <span className="visually-hidden">{t("seat", { seat })} </span>
      <span className={styles.number} data-long={seat > 9 ? "" : undefined} aria-hidden="true">
        {seat}
      </span>
      <SeatFace seat={seat} name={name} />
      <span className={styles.words}>
        {name && <span className={styles.name}>{name} </span>}
        {role && (
          <span className={styles.role}>
            <Emblem emblem={emblemOf(role.id)} />
            {say(role.name)}{" "}
          </span>
        )}
        {!role && hint && (
          <span className={styles.role} data-tone={hint.tone}>
            {hint.words}{" "}
          </span>
        )}
      </span>
      <SeatPins view={view} />
      <span className={styles.signs}>
        {status && <span className={styles.status}>{status}</span>}
        {selected && <Check className={styles.sign} />}
        {speaking && <Mic className={styles.sign} role="img" aria-label={t("speaking")} />}
        {tally && (
          <span className={styles.tally} data-ink={tally.ink}>
            {t.rich("tally", { votes: tally.votes, unseen })}
          </span>
        )}
      </span>
      {(mark || mark === 0) && <span className={styles.mark}>{mark}</span>}
    </>
  );
  if (!pick) return <div {...look}>{face}</div>;
  return (
    <button
      type="button"
      {...look}
      disabled={!pick.enabled.includes(seat)}
      aria-pressed={selected}
      onClick={() => pick.onTap(seat)}
    >
      {face}
    </button>
  );
}
