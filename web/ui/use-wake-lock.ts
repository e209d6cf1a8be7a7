import { useEffect } from "react";

/** Keeps the display on through a long speech. Over plain HTTP, no browser allows it. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of the lock whenever the page is out of sight.
    const hold = (): void => {
      if (!document.hidden) held = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
