import type { Seat } from "../../../../../services/engine/contract.ts";
import { allSeats, isBarred } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { Vote } from "../../../../../services/games/werewolf/rules/state.ts";
import type { Frame } from "./frames.ts";

/** A vote, with what became of it. */
export interface VoteColumn extends Vote {
  /** That of its frame. */
  readonly index: number;
  readonly round: number;
  readonly barred: readonly Seat[];
  /** Who was exiled in place of the seat that it fell on. */
  readonly movedTo?: Seat;
}

export function voteColumnsIn(frames: readonly Frame[]): VoteColumn[] {
  const columns: VoteColumn[] = [];
  const amendLast = (change: Partial<VoteColumn>): void => {
    const last = columns.pop();
    if (last) columns.push({ ...last, ...change });
  };
  for (const { facts, index, round, before } of frames) {
    for (const fact of facts) {
      if (fact.type === "vote-voided") amendLast({ voided: true });
      if (fact.type === "exile-moved") amendLast({ movedTo: fact.hit });
      if (fact.type !== "voted") continue;
      const barred = allSeats(before).filter((seat) => isBarred(before, "ballot", seat));
      columns.push({ ...fact.vote, index, round, barred });
    }
  }
  return columns;
}
