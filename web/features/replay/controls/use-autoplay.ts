import { useEffect, useEffectEvent, useState } from "react";
import type { ReplayCursor } from "../timeline/use-cursor.ts";

const speeds = [1, 2, 4, 0.5];

interface Autoplay {
  readonly playing: boolean;
  readonly speed: number;
  readonly toggle: () => void;
  readonly changeSpeed: () => void;
}

/** `usualStay` is for this frame at the usual speed, in milliseconds. */
export function useAutoplay({ frame, atEnd, goTo }: ReplayCursor, usualDelay: number): Autoplay {
  const [playing, setPlaying] = useState(false);
  const [gear, setGear] = useState(0);
  const speed = speeds[gear % speeds.length] ?? 1;
  const delay = usualDelay / speed;
  const next = frame.index + 1;
  const advance = useEffectEvent(goTo);

  if (playing && atEnd) setPlaying(false);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => advance(next), delay);
    return () => clearTimeout(timer);
  }, [playing, next, delay]);

  function toggle(): void {
    if (atEnd) goTo(0);
    setPlaying(!playing);
  }
  return { playing, speed, toggle, changeSpeed: () => setGear(gear + 1) };
}
