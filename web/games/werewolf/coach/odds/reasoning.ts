import type { Seat } from "../../../../../services/engine/contract.ts";
import type {
  AssumedKind,
  Assumption,
} from "../../../../../services/games/werewolf/coach/odds/assumptions.ts";
import { checksAreSure } from "../../../../../services/games/werewolf/coach/odds/board-skills.ts";
import { smallestContradiction } from "../../../../../services/games/werewolf/coach/odds/contradiction.ts";
import type { Observations } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import {
  type Odds,
  oddsOf,
  TooManyCases,
} from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import { roleOf } from "../../../../../services/games/werewolf/roles/index.ts";
import type { RoleId } from "../../../../../services/games/werewolf/roles/role.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { stepsAt } from "../../../../features/replay/timeline/navigation.ts";
import type { Timeline } from "../../../../features/replay/timeline/timeline.ts";
import type { Frame } from "../../replay/timeline/frames.ts";

export type OddsResult =
  | { readonly is: "counted"; readonly odds: Odds }
  | { readonly is: "contradiction"; readonly among: readonly Assumption[] }
  | { readonly is: "too-many" };

/** How many steps a frame knows of. One that shows only the start of a step does not know its rest. */
export function stepsKnownAt(timeline: Timeline<Frame>, frame: Frame): number {
  const next = timeline.frames[frame.index + 1];
  if (next?.source === frame.source && !next.state.ending) return frame.source;
  return frame.source + stepsAt(timeline, frame).length;
}

export function assume(observations: Observations, assumptions: readonly Assumption[]): OddsResult {
  try {
    const odds = oddsOf(observations, assumptions);
    if (odds.deals > 0) return { is: "counted", odds };
    const among = smallestContradiction(
      assumptions,
      (some) => oddsOf(observations, some).deals > 0,
    );
    return { is: "contradiction", among };
  } catch (error) {
    if (error instanceof TooManyCases) return { is: "too-many" };
    throw error;
  }
}

/** The most that is certain of a seat: its role, or else its side. */
export function certainOf({ roles, wolf }: Odds, seat: Seat): AssumedKind | null {
  const [only, other] = Object.keys(roles[seat] ?? {});
  if (only && !other) return only;
  if (wolf[seat] === 1) return "wolf";
  return wolf[seat] === 0 ? "good" : null;
}

/** The roles that a seat cannot hold, although others of its side that are not placed could. */
export function ruledOut(table: State, odds: Odds, seat: Seat): RoleId[] {
  const held = Object.keys(odds.roles[seat] ?? {});
  if (held.length === 1) return [];
  const unplaced = (role: RoleId): boolean => {
    return allSeats(table).some(
      (other) => odds.roles[other]?.[role] && certainOf(odds, other) !== role,
    );
  };
  const cards = table.board.filter(({ role, group }) => {
    const ofOtherSide = odds.wolf[seat] === (group === "wolf" ? 0 : 1);
    return !held.includes(role) && unplaced(role) && !ofOtherSide;
  });
  return cards.map(({ role }) => role);
}

/** What the assumptions make certain, besides what they say themselves. */
export function consequences(
  table: State,
  plain: Odds,
  assumed: Odds,
  assumptions: readonly Assumption[],
): Assumption[] {
  const seatsByKind = new Map<AssumedKind, Seat[]>();
  for (const seat of allSeats(table)) {
    const kind = certainOf(assumed, seat);
    const said = assumptions.some(({ seats, amount, kind: stated }) => {
      const same = stated === kind || (stated === "wolf" && assumed.wolf[seat] === 1);
      return amount === "all" && seats.includes(seat) && same;
    });
    if (!kind || said || kind === certainOf(plain, seat)) continue;
    seatsByKind.set(kind, [...(seatsByKind.get(kind) ?? []), seat]);
  }
  return [...seatsByKind].map(([kind, seats]) => ({ seats, amount: "all", kind }));
}

/** To believe a seat is to assume the role that it last claimed, and the checks that it announced. */
export function beliefIn(table: State, seat: Seat): Assumption[] {
  const { claims, board } = table;
  const own = claims.filter((claim) => claim.seat === seat);
  const role = own.findLast((claim) => claim.kind === "role")?.role;
  if (!role) return [];
  const isReal: Assumption = { seats: [seat], amount: "all", kind: role };
  // Where a check may be moved or a side changed, a real seer's word settles no seat's card.
  if (!checksAreSure(table)) return [isReal];
  // Where a wolf can pass a check, even a real seer's word clears nobody.
  const clears = !board.map(roleOf).some(({ checksAs, posesAs }) => checksAs ?? posesAs);
  const checks = own
    .filter((claim) => claim.kind === "check")
    .filter(({ finding }) => clears || finding === "wolf");
  const found = (["wolf", "good"] as const).map((kind): Assumption => {
    const seats = checks.filter(({ finding }) => finding === kind).map(({ target }) => target);
    return { seats: [...new Set(seats)], amount: "all", kind };
  });
  return [isReal, ...found.filter(({ seats }) => seats.length > 0)];
}
