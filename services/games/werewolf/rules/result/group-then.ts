import type { Seat } from "../../../../engine/contract.ts";
import type { Group } from "../../roles/role.ts";
import { groupAt } from "../seats.ts";
import type { SeatStatus, State, Tallied } from "../state.ts";

/** The group that a seat was of when this act, vote, shot or declaration came. */
export function groupThen<List extends Tallied>(
  state: State,
  seat: Seat,
  list: List,
  entry: State[List][number],
): Group | undefined {
  const entries: readonly unknown[] = state[list];
  const place = entries.indexOf(entry);
  const status = state.changes
    .filter((change) => change.seat === seat && change.after[list] <= place)
    .reduce<SeatStatus>((earlier, change) => Object.assign(earlier, change.status), {});
  return groupAt({ ...state, statuses: { [seat]: status } }, seat);
}
