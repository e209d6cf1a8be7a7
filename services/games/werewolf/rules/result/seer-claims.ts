import type { Seat } from "../../../../engine/contract.ts";
import { builtInRole, roleAt, roleOf } from "../../roles/index.ts";
import type { Role } from "../../roles/role.ts";
import { allSeats, cardOf, isWolf } from "../seats.ts";
import type { Claim, State } from "../state.ts";

// Who claimed to be the seer (起跳), and whom the others believed (站边).

/** A god who does nothing but check takes the seer's part, whatever the card is called. */
function isSeersCard(role: Role | undefined): boolean {
  const skills = role?.group === "god" ? (role.call?.skills ?? []) : [];
  return skills.length > 0 && skills.every(({ counts }) => counts === "check");
}

function holdsSeersCard(state: State, seat: Seat): boolean {
  return isSeersCard(roleAt(state, seat));
}

export function isRealSeer(state: State, seat: Seat): boolean {
  return holdsSeersCard(state, seat) && !isWolf(state, seat);
}

/** A seer who was made a wolf tells no lie in saying what his card is. */
export function mayFakeSeer(state: State, seat: Seat): boolean {
  return isWolf(state, seat) && !holdsSeersCard(state, seat);
}

function isAsSeer(state: State, claim: Claim): boolean {
  if (claim.kind !== "role") return claim.kind === "check";
  const card = cardOf(state, claim.role);
  return isSeersCard(card ? roleOf(card) : builtInRole(claim.role));
}

/** Those who said that they were the seer, or announced a check. */
export function seerClaimants(state: State): Seat[] {
  if (!allSeats(state).some((seat) => holdsSeersCard(state, seat))) return [];
  return state.claims.filter((claim) => isAsSeer(state, claim)).map(({ seat }) => seat);
}

/** Whether there was both a real seer and a wolf to choose between. */
function isContested(state: State, among: readonly Seat[]): boolean {
  return (
    among.some((seat) => isRealSeer(state, seat)) && among.some((seat) => mayFakeSeer(state, seat))
  );
}

/** The claimant that a seat last declared for, or else voted to be sheriff. */
function backedBy(state: State, seat: Seat, rivals: readonly Seat[]): Seat | undefined {
  const { candidates, withdrawn } = state.election;
  const standing = rivals.filter(
    (rival) => candidates.includes(rival) && !withdrawn.includes(rival),
  );
  const ballots = state.votes
    .flatMap((vote) =>
      vote.poll === "election" && isContested(state, standing) ? vote.ballots : [],
    )
    .flatMap(({ voter, target }) => (voter === seat && target !== null ? target : []));
  const declared = state.claims.flatMap((claim) => {
    return claim.kind === "side" && claim.seat === seat ? claim.target : [];
  });
  return [...ballots, ...declared].findLast((target) => rivals.includes(target));
}

/** Empty unless the seat backed one of two or more who claimed. */
export function sidedRight(state: State, seat: Seat): boolean[] {
  const rivals = seerClaimants(state);
  if (rivals.includes(seat) || !isContested(state, rivals)) return [];
  const backed = backedBy(state, seat, rivals);
  return backed === undefined ? [] : [isRealSeer(state, backed)];
}
