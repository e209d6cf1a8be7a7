import { Pause } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { clockOf } from "../../../shared/ui/clock.ts";
import { useRoom } from "../session.ts";
import styles from "./header.module.css";

/** In seconds. A wait no longer than this is only a breath, and is not worth hurrying for. */
const short = 5;

/** Whole seconds on the table's clock, by the server's time. Null if there is no clock. */
function useSecondsLeft(): number | null {
  const { turn, skew } = useRoom();
  const clock = turn?.clock;
  const until = clock?.until ? Date.parse(clock.until) - skew : null;
  const [, setShown] = useState(0);

  useEffect(() => {
    if (until === null) return;
    const timer = setInterval(() => setShown(Math.ceil((until - Date.now()) / 1000)), 200);
    return () => clearInterval(timer);
  }, [until]);

  if (!clock) return null;
  const left = until === null ? (clock.left ?? 0) : (until - Date.now()) / 1000;
  return Math.max(0, Math.ceil(left));
}

export function Clock(): ReactNode {
  const t = useTranslations("room");
  const { turn } = useRoom();
  const left = useSecondsLeft();
  if (left === null || !turn?.clock) return null;
  const { seconds } = turn.clock;
  const urgent = left <= short && seconds > short && !turn.pause;
  return (
    <>
      <span role="timer" aria-label={t("timeLeft")} className={styles.clock} data-urgent={urgent}>
        {turn.pause && <Pause />}
        {clockOf(left)}
      </span>
      <span key={turn.n} className={styles.fuse} style={{ scale: `${left / (seconds || 1)} 1` }} />
    </>
  );
}
