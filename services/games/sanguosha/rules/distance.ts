import type { Seat } from "../../../engine/contract.ts";
import { abilitiesOf } from "./abilities.ts";
import { livingFrom } from "./seats.ts";
import type { State } from "./state.ts";

function modifier(state: State, seat: Seat, way: "distanceOut" | "distanceIn"): number {
  return abilitiesOf(state, seat).reduce((sum, ability) => sum + (ability[way] ?? 0), 0);
}

/** The distance from a living seat to each other living one. It is at least 1. */
export function distancesFrom(state: State, seat: Seat): [target: Seat, distance: number][] {
  const ring = livingFrom(state, seat);
  const out = modifier(state, seat, "distanceOut");
  return ring.slice(1).map((target, index) => {
    const steps = Math.min(index + 1, ring.length - index - 1);
    return [target, Math.max(1, steps + out + modifier(state, target, "distanceIn"))];
  });
}

export function seatsWithin(state: State, seat: Seat, reach: number): Seat[] {
  const near = distancesFrom(state, seat).filter(([, distance]) => distance <= reach);
  return near.map(([target]) => target);
}

export function attackRange(state: State, seat: Seat): number {
  return abilitiesOf(state, seat).find((ability) => ability.range)?.range ?? 1;
}

export function inRange(state: State, seat: Seat): Seat[] {
  return seatsWithin(state, seat, attackRange(state, seat));
}
