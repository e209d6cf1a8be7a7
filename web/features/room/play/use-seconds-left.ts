import { useEffect, useState } from "react";
import { useRoom } from "../session.ts";

/** Whole seconds on the table's clock, by the server's time. Null if there is no clock. */
export function useSecondsLeft(): number | null {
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
