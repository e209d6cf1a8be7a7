import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { Speeches } from "../../../../services/games/werewolf/rules/stage.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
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
  speeches: Speeches;
  names: SeatNames;
  start: number | null;
}

/** Who is speaking, for how long, and who comes next. */
export function SpeakerPanel({
  speeches: { order, among, spoken },
  names,
  start,
}: Props): ReactNode {
  const t = useTranslations("screen");
  const speaker = spoken.at(-1);
  const turns = order ?? among ?? [];
  const turnOf = (seat: Seat): string => {
    if (seat === speaker) return "now";
    return spoken.includes(seat) ? "done" : "due";
  };
  return (
    <>
      {speaker !== undefined && (
        <section aria-label={t("speaker")} className={styles.speaker}>
          <b>{speaker}</b> <span className={styles.name}>{names[speaker]}</span>{" "}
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
