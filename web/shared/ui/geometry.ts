import type { Seat } from "../../../services/engine/contract.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where a seat is drawn, in the table's own pixels from its top left corner. */
export interface SeatBox {
  readonly seat: Seat;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function seatBoxesIn(table: HTMLElement): SeatBox[] {
  const frame = table.getBoundingClientRect();
  // Rectangles are in the display's pixels, which differ from the table's under `zoom` or `scale`.
  const scale = frame.width / table.offsetWidth || 1;
  return [...table.querySelectorAll<HTMLElement>("li > [data-seat]")].map((card) => {
    const { left, top, width, height } = card.getBoundingClientRect();
    return {
      seat: Number(card.dataset.seat),
      left: (left - frame.left) / scale,
      top: (top - frame.top) / scale,
      width: width / scale,
      height: height / scale,
    };
  });
}
