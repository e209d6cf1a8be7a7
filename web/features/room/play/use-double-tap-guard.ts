import { useEffect, useState } from "react";

/** In milliseconds: longer than the gap within a double tap. */
const settling = 400;

/** False for a moment after `subject` changes, so that a second tap cannot hit what the first brought. */
export function useDoubleTapGuard(subject: string | number): boolean {
  const [settled, setSettled] = useState<string | number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(subject), settling);
    return () => clearTimeout(timer);
  }, [subject]);
  return settled === subject;
}
