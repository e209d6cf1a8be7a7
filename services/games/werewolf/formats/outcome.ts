import type { Seat } from "../../../engine/contract.ts";
import type { Cause, State, Winner } from "../rules/state.ts";

/** What `fupan check --json` says of a match. */
export interface Outcome {
  readonly winner: Winner | null;
  /** Who won the election, wherever the badge went afterwards. */
  readonly sheriff: Seat | null;
  readonly out: readonly { readonly seat: Seat; readonly round: number; readonly cause: Cause }[];
}

export function outcomeOf({ ending, election, deaths, doomed, round }: State): Outcome {
  // A sheet may stop before the election that the night's deaths wait for.
  const unannounced = (doomed ?? []).map((fate) => ({ ...fate, round }));
  return {
    winner: ending?.winner ?? null,
    sheriff: election.elected,
    out: [...deaths, ...unannounced].map(({ seat, round, cause }) => ({ seat, round, cause })),
  };
}
