import { type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import styles from "./fouls.module.css";

/** In milliseconds, and in pixels: any shorter is a tap, and any further is a scroll. */
const holdTime = 450;
const slack = 10;

function seatAt(target: EventTarget): Seat | null {
  const item = target instanceof Element ? target.closest("li") : null;
  const seat = item?.querySelector("[data-seat]")?.getAttribute("data-seat");
  return seat ? Number(seat) : null;
}

/** Lifting the finger must tap neither the seat nor what has opened under it. */
function ignoreRelease(): void {
  const until = new AbortController();
  const options = { capture: true, signal: until.signal };
  const ignore = (event: Event): void => {
    event.stopPropagation();
    event.preventDefault();
  };
  for (const type of ["click", "contextmenu"]) window.addEventListener(type, ignore, options);
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, () => until.abort(), options);
  }
  window.addEventListener("pointerup", () => setTimeout(() => until.abort(), holdTime), options);
}

interface Props {
  onHold: (seat: Seat) => void;
  children: ReactNode;
}

/** Hears a long press or a right click on any seat within, even one that cannot be tapped now. */
export function SeatHold({ onHold, children }: Props): ReactNode {
  const press = useRef<{ x: number; y: number; timer: number } | null>(null);
  useEffect(() => () => clearTimeout(press.current?.timer), []);

  function release(): void {
    clearTimeout(press.current?.timer);
    press.current = null;
  }

  function hold(seat: Seat): void {
    release();
    ignoreRelease();
    onHold(seat);
  }

  function begin({ target, clientX: x, clientY: y }: PointerEvent): void {
    release();
    const seat = seatAt(target);
    if (seat) press.current = { x, y, timer: window.setTimeout(() => hold(seat), holdTime) };
  }

  function move({ clientX, clientY }: PointerEvent): void {
    const from = press.current;
    if (from && Math.hypot(clientX - from.x, clientY - from.y) > slack) release();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the header's flag does the same by keyboard
    <div
      className={styles.hold}
      onPointerDown={begin}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => {
        const seat = seatAt(event.target);
        if (!seat) return;
        event.preventDefault();
        hold(seat);
      }}
    >
      {children}
    </div>
  );
}
