import type { Point, Size } from "../../../shared/ui/geometry.ts";

interface SeatPosition {
  /** The middle of the seat's card. */
  readonly at: Point;
  /** Where arrows meet the card. */
  readonly port: Point;
  /** A unit vector from the port into the open middle of the table. */
  readonly inward: Point;
}

export interface TableLayout extends Size {
  readonly form: "columns" | "ring";
  readonly card: Size;
  /** The width that the cards leave free in the middle. */
  readonly clearing: number;
  /** From seat 1. */
  readonly positions: readonly SeatPosition[];
}

export const narrowestRing = 620;
const margin = 8;

/** Seat 1 at the top left and the second half down the right, as in the apps that players know. */
function columns(seats: number, width: number, compact: boolean): TableLayout {
  const rows = Math.ceil(seats / 2);
  const card = { width: Math.min(180, Math.floor(width * 0.35)), height: compact ? 44 : 48 };
  const gap = compact ? 6 : 10;
  const positions = Array.from({ length: seats }, (_, index): SeatPosition => {
    const side = index < rows ? 1 : -1;
    const x = width / 2 - side * (width / 2 - margin - card.width / 2);
    const y = margin + 2 + card.height / 2 + (index % rows) * (card.height + gap);
    return { at: { x, y }, port: { x: x + (side * card.width) / 2, y }, inward: { x: side, y: 0 } };
  });
  const height = 2 * margin + 2 + rows * (card.height + gap) - gap;
  const clearing = width - 2 * (card.width + margin);
  return { form: "columns", width, height, card, clearing, positions };
}

/** Clockwise from the top. Distance is counted in cards, so that wide cards do not collide. */
function spreadOnEllipse(seats: number, radius: Point, card: Size): Point[] {
  const samples = 720;
  const outline = Array.from({ length: samples + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / samples;
    return { x: radius.x * Math.sin(angle), y: -radius.y * Math.cos(angle) };
  });
  let length = 0;
  const walked = outline.map((point, index) => {
    const last = outline[index - 1] ?? point;
    const across = Math.abs(point.x - last.x) / (card.width + margin);
    length += Math.max(across, Math.abs(point.y - last.y) / (card.height + 3 * margin));
    return { point, length };
  });
  return Array.from({ length: seats }, (_, index) => {
    const due = (length * (index + 0.5)) / seats;
    return walked.find((sample) => sample.length >= due)?.point ?? { x: 0, y: 0 };
  });
}

function placeFacing(middle: Point, offset: Point, card: Size): SeatPosition {
  const at = { x: middle.x + offset.x, y: middle.y + offset.y };
  const distance = Math.hypot(offset.x, offset.y);
  const inward = { x: -offset.x / distance, y: -offset.y / distance };
  const reach = Math.min(card.width / Math.abs(inward.x), card.height / Math.abs(inward.y)) / 2;
  return { at, inward, port: { x: at.x + inward.x * reach, y: at.y + inward.y * reach } };
}

function ring(seats: number, width: number, compact: boolean): TableLayout {
  const crowded = seats > 14;
  const usual = width < 680 ? 136 : 146;
  const card = { width: crowded ? 122 : usual, height: compact || crowded ? 44 : 50 };
  const height = Math.max(400, 110 + seats * (compact ? 30 : 33));
  const radius = {
    x: Math.min((width - card.width) / 2 - 2 * margin, 380),
    y: (height - card.height) / 2 - 2 * margin,
  };
  const middle = { x: width / 2, y: height / 2 };
  const positions = spreadOnEllipse(seats, radius, card).map((at) => placeFacing(middle, at, card));
  return { form: "ring", width, height, card, clearing: 1.6 * radius.x - card.width, positions };
}

/** Where each seat is, in pixels, on a table of this width. */
export function layOut(seats: number, width: number, compact = false): TableLayout {
  return width < narrowestRing ? columns(seats, width, compact) : ring(seats, width, compact);
}
