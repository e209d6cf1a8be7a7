import type { Seat } from "../../../../engine/contract.ts";
import { active, isBarred } from "../seats.ts";
import { directions, type SpeakingDirection, type Speeches } from "../stage.ts";
import type { State } from "../state.ts";
import { stillStanding } from "./electorate.ts";

export interface SpeakingOrder {
  readonly first: Seat;
  readonly direction: SpeakingDirection;
  readonly order: readonly Seat[];
}

export function speakers(state: State, { topic, among }: Speeches): readonly Seat[] {
  if (topic === "last-words" || topic === "debate") return among ?? [];
  const present =
    topic === "election" || topic === "election-runoff" ? stillStanding(state) : active(state);
  return present.filter(
    (seat) => (among?.includes(seat) ?? true) && !isBarred(state, "speech", seat),
  );
}

/** Whose turn comes next. Null when all have spoken, or no order was chosen. */
export function nextSpeaker(state: State, speeches: Speeches): Seat | null {
  const waiting = speakers(state, speeches).filter((seat) => !speeches.spoken.includes(seat));
  return speeches.order?.find((seat) => waiting.includes(seat)) ?? null;
}

/** The living seats round the table, from the neighbour of `pivot`. The sheriff speaks last. */
function roundFrom(state: State, pivot: Seat, direction: SpeakingDirection): Seat[] {
  const distance = (seat: Seat): number => {
    if (seat === state.sheriff) return state.seats + 1;
    const steps = direction === "up" ? seat - pivot : pivot - seat;
    return steps > 0 ? steps : steps + state.seats;
  };
  return active(state).sort((one, other) => distance(one) - distance(other));
}

/** The last seat to die, or the lowest of those who died together in a night. */
function lastToDie(state: State): Seat | undefined {
  const round = state.deaths.at(-1)?.round;
  const latest = state.deaths.filter((death) => death.round === round);
  return (latest.findLast((death) => death.time === "day") ?? latest[0])?.seat;
}

/** The seats at whose side the day's speeches may start. */
function pivots(state: State): Seat[] {
  if (state.sheriff !== null) {
    const lastNight = state.deaths.filter(({ round, time }) => {
      return round === state.round && time === "night";
    });
    return lastNight.length === 1 ? lastNight.map(({ seat }) => seat) : [state.sheriff];
  }
  const last = lastToDie(state);
  return last === undefined ? active(state) : [last];
}

function dayDirections(state: State): readonly SpeakingDirection[] {
  const yesterday = state.sheriff === null ? state.directions.at(-2) : null;
  return directions.filter((direction) => direction !== yesterday);
}

function ordersOf(state: State, speeches: Speeches): [SpeakingDirection, readonly Seat[]][] {
  if (speeches.topic === "day") {
    return dayDirections(state).flatMap((direction) => {
      return pivots(state).map((pivot): [SpeakingDirection, Seat[]] => {
        return [direction, roundFrom(state, pivot, direction)];
      });
    });
  }
  const rising = speakers(state, speeches);
  if (rising.length === 1) return [["up", rising]];
  return [
    ["up", rising],
    ["down", rising.toReversed()],
  ];
}

/** The orders that the rules allow. */
export function speakingOrders(state: State, speeches: Speeches): SpeakingOrder[] {
  const orders = ordersOf(state, speeches).flatMap(([direction, order]) => {
    const [first] = order;
    return first === undefined ? [] : [{ first, direction, order }];
  });
  return orders.sort((one, other) => {
    const byDirection = directions.indexOf(one.direction) - directions.indexOf(other.direction);
    return byDirection || one.first - other.first;
  });
}

/** Who is speaking. One who withdraws or is put out loses the floor. */
export function floorOf(state: State, speeches: Speeches): Seat | null {
  const last = speeches.spoken.at(-1);
  return last !== undefined && speakers(state, speeches).includes(last) ? last : null;
}

/** Who speaks next: in rising order, if a judge began the speeches without choosing one. */
export function nextUp(state: State, speeches: Speeches): Seat | null {
  const present = speakers(state, speeches);
  const waiting = (seat: Seat): boolean =>
    present.includes(seat) && !speeches.spoken.includes(seat);
  return (speeches.order ?? present).find(waiting) ?? null;
}

export function needsOrder(state: State, speeches: Speeches): boolean {
  return !speeches.order && speeches.spoken.length === 0 && nextUp(state, speeches) !== null;
}

/** The sheriff, while the day's direction is his to choose. */
export function choosesOrder(state: State, speeches: Speeches): Seat | null {
  return speeches.topic === "day" && needsOrder(state, speeches) ? state.sheriff : null;
}
