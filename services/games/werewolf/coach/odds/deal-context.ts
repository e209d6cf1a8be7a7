import type { Holding } from "../../rules/state.ts";
import type { PastNights } from "./past-nights.ts";

interface ContextFields {
  /** Cards that are fixed at seats that are still to be dealt, since a night turned on them. */
  readonly placed: readonly Holding[];
  /** Every way that the nights so far may have gone. */
  readonly pasts: readonly PastNights[];
  /** For each constraint about several seats, how many of those dealt so far it counts. */
  readonly tallies: readonly number[];
}

/** What the rest of a deal depends on, besides the cards that are left. */
export interface DealContext extends ContextFields {
  readonly id: number;
}

/** Gives equal contexts one id. */
export class DealContexts {
  private readonly byKey = new Map<string, DealContext>();

  of({ placed, pasts, tallies }: ContextFields): DealContext {
    const cards = placed.map(({ seat, role }) => `${seat} ${role}`).sort();
    const key = JSON.stringify([cards, pasts.map((past) => past.key), tallies]);
    return memo(this.byKey, key, () => ({ id: this.byKey.size, placed, pasts, tallies }));
  }
}

export function memo<Key, Value>(known: Map<Key, Value>, key: Key, work: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = work();
    known.set(key, value);
  }
  return value;
}
