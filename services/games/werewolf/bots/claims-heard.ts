import type { Seat } from "../../../engine/contract.ts";
import { roleOf } from "../roles/index.ts";
import type { Finding, Role, RoleId } from "../roles/role.ts";
import { isHeld } from "../rules/night/calls.ts";
import { allSeats, deathOf } from "../rules/seats.ts";
import { type Board, type Claim, type InRound, initialState, type State } from "../rules/state.ts";

// What has been said. A bot has no memory but this, and so can take over where a person left off.

export interface CheckReport {
  readonly target: Seat;
  readonly finding: Finding;
}

const seerCards = new WeakMap<Board, RoleId | null>();

function checksFromTheStart({ group, call }: Role): boolean {
  if (group !== "god" || !call?.skills.some(({ kind }) => kind === "check")) return false;
  return isHeld({ ...initialState, round: 1 }, call);
}

/** The card whose holder reports checks: the first god's on the board that checks from night 1. */
export function seerCard({ board }: State): RoleId | null {
  if (!seerCards.has(board))
    seerCards.set(board, board.map(roleOf).find(checksFromTheStart)?.id ?? null);
  return seerCards.get(board) ?? null;
}

export function claimsBy<Kind extends Claim["kind"]>(
  state: State,
  seat: Seat,
  kind: Kind,
): InRound<Claim & { kind: Kind }>[] {
  return state.claims.filter((claim): claim is InRound<Claim & { kind: Kind }> => {
    return claim.seat === seat && claim.kind === kind;
  });
}

export function saidToday(state: State, seat: Seat, kind: Claim["kind"]): boolean {
  return claimsBy(state, seat, kind).at(-1)?.round === state.round;
}

/** The latest word counts, and to report a check is to claim the seer's card. */
export function claimedRole(state: State, seat: Seat): RoleId | null {
  const last = state.claims.findLast((claim) => {
    return claim.seat === seat && (claim.kind === "role" || claim.kind === "check");
  });
  if (!last) return null;
  return last.kind === "role" ? last.role : seerCard(state);
}

export function claimantsOf(state: State, role: RoleId | null): Seat[] {
  if (role === null) return [];
  const latest: (RoleId | null)[] = [];
  for (const claim of state.claims) {
    if (claim.kind === "role") latest[claim.seat] = claim.role;
    if (claim.kind === "check") latest[claim.seat] = seerCard(state);
  }
  return allSeats(state).filter((seat) => latest[seat] === role);
}

/** One who has claimed a card or holds the badge, and so draws the knife. */
export function isProminent(state: State, seat: Seat): boolean {
  return claimedRole(state, seat) !== null || seat === state.sheriff;
}

/** Whom a seer's plan (警徽流) has him check on this night. */
export function plannedCheck(state: State, seat: Seat, night: number): Seat | undefined {
  const earlier = ({ round }: { round: number }): boolean => round < night;
  const reported = claimsBy(state, seat, "check").filter(earlier);
  const plan = claimsBy(state, seat, "plan").findLast(earlier);
  return plan?.targets.find((target) => {
    const wasOut = (deathOf(state, target)?.round ?? night) < night;
    return target !== seat && !wasOut && !reported.some((check) => check.target === target);
  });
}

/** A seer who dies at night gives the badge to the seat that he planned to check, if it is good. */
function toldByBadge(state: State, seat: Seat): CheckReport[] {
  const death = deathOf(state, seat);
  const handover = state.handovers.find(({ from, ruled }) => from === seat && !ruled);
  if (death?.time !== "night" || !handover) return [];
  const target = plannedCheck(state, seat, death.round);
  if (target === undefined) return [];
  if (handover.to === target) return [{ target, finding: "good" }];
  const targetDeath = deathOf(state, target);
  const diedToo = targetDeath?.round === death.round && targetDeath.cause !== "exile";
  return diedToo || state.flipped.includes(target) ? [] : [{ target, finding: "wolf" }];
}

/** The checks that a seat has made known, in words or with the badge: one for each target. */
export function reportsOf(state: State, seat: Seat): CheckReport[] {
  const reports = [...toldByBadge(state, seat), ...claimsBy(state, seat, "check")];
  return [...new Map(reports.map((report) => [report.target, report])).values()];
}
