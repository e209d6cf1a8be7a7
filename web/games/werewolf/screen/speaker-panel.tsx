import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { speakers } from "../../../../services/games/werewolf/rules/day/speaking-order.ts";
import { isSilenced } from "../../../../services/games/werewolf/rules/day/speeches.ts";
import type { Speeches } from "../../../../services/games/werewolf/rules/stage.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { SeatFace } from "../../../shared/people/seating.tsx";
import { clockOf } from "../../../shared/ui/clock.ts";
import styles from "./speaker-panel.module.css";

/** In seconds. Any longer, and the table has broken off. */
const longestSpeech = 3_600;

function Stopwatch({ start }: { start: number }): ReactNode {
  const t = useTranslations("screen");
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = (now - start) / 1000;
  if (seconds >= longestSpeech) return null;
  return (
    <span role="timer" aria-label={t("elapsed")} className={styles.stopwatch}>
      {clockOf(seconds)}
    </span>
  );
}

interface Props {
  state: State;
  speeches: Speeches;
  names: SeatNames;
  start: number | null;
}

/** The two who debate share one clock. */
export function DebatePanel({ speeches, start }: Pick<Props, "speeches" | "start">): ReactNode {
  const t = useTranslations("screen");
  const [seat, opponent] = speeches.among ?? [];
  return (
    <section aria-label={t("speaker")} className={styles.speaker}>
      <b>{seat}</b> <small>{t("against")}</small> <b>{opponent}</b> <span className={styles.name} />
      {start !== null && <Stopwatch start={start} />}
    </section>
  );
}

/** Who is speaking, for how long, and who comes next. */
export function SpeakerPanel({ state, speeches, names, start }: Props): ReactNode {
  const t = useTranslations("screen");
  const { order, among, spoken } = speeches;
  const speaker = spoken.at(-1);
  // A seat may have left, or lost its speech, since the order was set.
  const turns = (order ?? among ?? []).filter(
    (seat) => spoken.includes(seat) || speakers(state, speeches).includes(seat),
  );
  const turnOf = (seat: Seat): string => {
    if (seat === speaker) return "now";
    return spoken.includes(seat) ? "done" : "due";
  };
  return (
    <>
      {speaker !== undefined && (
        <section aria-label={t("speaker")} className={styles.speaker}>
          <b>{speaker}</b> <SeatFace seat={speaker} name={names[speaker]} />
          <span className={styles.name}>{names[speaker]}</span>{" "}
          {isSilenced(state, speeches, speaker) && <small>{t("silenced")} </small>}
          {start !== null && <Stopwatch start={start} />}
        </section>
      )}
      {turns.length > 1 && (
        <ol aria-label={t("order")} className={styles.order}>
          {turns.map((seat) => (
            <li key={seat} data-turn={turnOf(seat)}>
              {seat}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
