import { useEffect } from "react";

/** Keeps the display on through a long speech. Over plain HTTP, no browser allows it. */
export function useWakeLock(): void {
  useEffect(() => {
    const { wakeLock } = navigator;
    if (!wakeLock) return;
    const mounted = new AbortController();
    const { signal } = mounted;
    let held: WakeLockSentinel | undefined;
    const isHeld = (): boolean => held?.released === false;

    const hold = async (): Promise<void> => {
      if (document.hidden || isHeld()) return;
      const granted = await wakeLock.request("screen").catch(() => undefined);
      if (signal.aborted || isHeld()) await granted?.release();
      else held = granted;
    };

    void hold();
    // The browser lets go whenever the page is out of sight, and WebKit grants a lock only in a tap.
    document.addEventListener("visibilitychange", hold, { signal });
    document.addEventListener("click", hold, { signal, capture: true });
    document.addEventListener("touchend", hold, { signal, capture: true, passive: true });
    return () => {
      mounted.abort();
      void held?.release();
    };
  }, []);
}
