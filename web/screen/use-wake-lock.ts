import { useEffect } from "react";

/** Keeps the display on where the browser allows it, which over plain HTTP it does not. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // A lock is lost whenever its page is hidden.
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
