import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Frame } from "../timeline/frames.ts";

/** From this frame on, a seat has this much. The dead and the dying have none. */
interface Level {
  readonly index: number;
  readonly hp: number;
  readonly alive: boolean;
}

/** The first frame, and each one in which the seat's HP changes or it dies. */
export function levelsOf(frames: readonly Frame[], seat: Seat): Level[] {
  const levels: Level[] = [];
  for (const { index, state } of frames) {
    const { hp = 0, alive = false } = state.players[seat - 1] ?? {};
    const level = { index, hp: alive ? Math.max(hp, 0) : 0, alive };
    const last = levels.at(-1);
    if (last?.hp !== level.hp || last.alive !== alive) levels.push(level);
  }
  return levels;
}

/** A finger is wider than a step, so a tap near a change means that change. */
export function frameNear(levels: readonly Level[], tapped: number, reach: number): number {
  const distance = ({ index }: Level): number => Math.abs(index - tapped);
  const [nearest] = levels.toSorted((one, other) => distance(one) - distance(other));
  return nearest && distance(nearest) <= reach ? nearest.index : Math.round(tapped);
}

/** An SVG outline of steps, in frames across and HP down from `top`. */
export function outlineOf(levels: readonly Level[], end: number, top: number): string {
  const steps = levels.map(({ index, hp }) => `H${index}V${top - hp}`);
  return `M0 ${top}${steps.join("")}H${end}V${top}Z`;
}
