import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import type { Size } from "./geometry.ts";

/** The size of an element, known before its first paint and followed from then on. */
export function useSize(): [RefObject<HTMLDivElement | null>, Size] {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });

  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = (): void => {
      setSize({ width: measured.clientWidth, height: measured.clientHeight });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    return () => observer.disconnect();
  }, []);

  return [element, size];
}
