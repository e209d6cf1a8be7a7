import { type RefObject, useLayoutEffect, useRef } from "react";

/**
 * On a phone the page scrolls through a long speech. A reader who steps on from within one is
 * taken to the top of the next; one who has scrolled past it, to the panels, is left there.
 */
export function useReadingStart(step: number): RefObject<HTMLElement | null> {
  const caption = useRef<HTMLElement>(null);
  const earlier = useRef({ step, height: 0 });

  useLayoutEffect(() => {
    if (!caption.current) return;
    const { top, height } = caption.current.getBoundingClientRect();
    const hidden = Number.parseFloat(getComputedStyle(caption.current).scrollMarginTop) - top;
    const wasReading = hidden > 0 && hidden < earlier.current.height;
    if (step !== earlier.current.step && wasReading) caption.current.scrollIntoView();
    earlier.current = { step, height };
  });

  return caption;
}
