import { Pause } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { clockOf } from "../../../shared/ui/clock.ts";
import { useRoom } from "../session.ts";
import styles from "./header.module.css";
import { useSecondsLeft } from "./use-seconds-left.ts";

/** In seconds. A wait no longer than this is only a breath, and is not worth hurrying for. */
const short = 5;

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
