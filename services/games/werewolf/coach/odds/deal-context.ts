import type { Holding } from "../../rules/state.ts";
import { memo } from "./memo.ts";
import type { PastNights } from "./nights/past.ts";
import type { OpenClue } from "./open-clues.ts";

interface ContextFields {
  /** Cards that are fixed at seats that are still to be dealt, since a night turned on them. */
  readonly placed: readonly Holding[];
  /** Every way that the nights so far may have gone. */
  readonly pasts: readonly PastNights[];
  /** For each constraint about several seats, how many of those dealt so far it counts. */
  readonly tallies: readonly number[];
  /** What the clues about several seats still ask of those that are not yet dealt. */
  readonly clues: readonly OpenClue[];
}

/** What the rest of a deal depends on, besides the cards that are left. */
export interface DealContext extends ContextFields {
  readonly id: number;
}

/** Gives equal contexts one id. */
export class DealContexts {
  private readonly byKey = new Map<string, DealContext>();

  of({ placed, pasts, tallies, clues }: ContextFields): DealContext {
    const cards = placed.map(({ seat, role }) => `${seat} ${role}`).sort();
    const key = `${cards}|${pasts.map((past) => past.key).join(";")}|${tallies}|${clues.map(({ id }) => id)}`;
    return memo(this.byKey, key, () => ({ id: this.byKey.size, placed, pasts, tallies, clues }));
  }
}
