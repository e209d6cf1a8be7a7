import { type DOMAttributes, useRef } from "react";
import type { Point } from "../../../shared/ui/geometry.ts";

const shortestSwipe = 40;

/** 1 for a swipe to the left, which turns the page on; 0 for a tap or a scroll. */
export function swipeBetween(start: Point, end: Point): -1 | 0 | 1 {
  const across = start.x - end.x;
  if (Math.abs(across) < Math.max(shortestSwipe, 1.5 * Math.abs(start.y - end.y))) return 0;
  return across > 0 ? 1 : -1;
}

/** Handlers for an element whose `touch-action` leaves sideways moves to the page. */
export function useSwipe(onSwipe: (direction: 1 | -1) => void): DOMAttributes<HTMLElement> {
  const start = useRef<Point | null>(null);
  return {
    onPointerDown({ pointerType, isPrimary, clientX, clientY }) {
      // A mouse drags to select words, and a second finger means a pinch.
      start.current = pointerType !== "mouse" && isPrimary ? { x: clientX, y: clientY } : null;
    },
    onPointerUp({ clientX, clientY }) {
      const direction = start.current && swipeBetween(start.current, { x: clientX, y: clientY });
      start.current = null;
      if (direction) onSwipe(direction);
    },
  };
}
