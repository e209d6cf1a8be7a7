import type { Seat } from "../../../../../services/engine/contract.ts";
import type { WerewolfRecord } from "../../../../../services/games/werewolf/formats/recorder.ts";
import { roleOf } from "../../../../../services/games/werewolf/roles/index.ts";
import { findingOf, type RoleId } from "../../../../../services/games/werewolf/roles/role.ts";
import { evolve } from "../../../../../services/games/werewolf/rules/evolve.ts";
import { thirdSides } from "../../../../../services/games/werewolf/rules/result/verdict.ts";
import {
  allSeats,
  borrowedAt,
  cardAt,
  groupAt,
} from "../../../../../services/games/werewolf/rules/seats.ts";
import { skillOf } from "../../../../../services/games/werewolf/rules/skills/index.ts";
import {
  type Act,
  type Claim,
  type InRound,
  initialState,
  type State,
} from "../../../../../services/games/werewolf/rules/state.ts";

/** `guessed` is a check that was never made, but is right; `misled` one that was made, but is wrong. */
export type Truth =
  | "true"
  | "guessed"
  | "misled"
  | "false"
  | "real-seer"
  | "false-seer"
  | "on-wolf"
  | "on-good"
  | "on-third";

export interface Said {
  readonly step: string;
  readonly round: number;
  readonly claim: Claim;
  /** Null for a plan, which is neither true nor false. */
  readonly truth: Truth | null;
}

export interface BadgeMove {
  readonly step: string;
  readonly round: number;
  /** Null where it was torn. */
  readonly to: Seat | null;
}

export function realChecks({ acts, board }: State): InRound<Act>[] {
  return acts.filter(({ skill }) => skillOf(skill, board).counts === "check");
}

/** The seer, or any role that checks in her place. */
function isSeer({ board }: State, role: RoleId | undefined): boolean {
  const card = board.find((each) => each.role === role);
  return Boolean(card && roleOf(card).call?.skills.some(({ counts }) => counts === "check"));
}

function truthOfCheck(
  claim: Claim & { kind: "check" },
  then: State,
  dawns: readonly State[],
): Truth {
  const made = then.acts.findLast(({ seats, target, finding }) => {
    return seats.includes(claim.seat) && target === claim.target && finding === claim.finding;
  });
  // A seat may change sides after it is checked.
  const night = dawns.find(({ round }) => round === made?.round) ?? then;
  const isRight = findingOf(groupAt(night, claim.target)) === claim.finding;
  if (made) return isRight ? "true" : "misled";
  return isRight ? "guessed" : "false";
}

/** By what the seats were as it was said. `dawns` are the states just before each dawn so far. */
function truthOf(claim: Claim, then: State, dawns: readonly State[]): Truth | null {
  switch (claim.kind) {
    case "role": {
      const taken = [cardAt(then, claim.seat)?.role, borrowedAt(then, claim.seat)?.role];
      return [then.roles[claim.seat], ...taken].includes(claim.role) ? "true" : "false";
    }
    case "check":
      return truthOfCheck(claim, then, dawns);
    case "side":
      return isSeer(then, cardAt(then, claim.target)?.role) ? "real-seer" : "false-seer";
    case "call": {
      const group = groupAt(then, claim.target);
      if (group === "wolf") return "on-wolf";
      const isThird = group === "third" || thirdSides(then).flat().includes(claim.target);
      return isThird ? "on-third" : "on-good";
    }
    case "plan":
      return null;
  }
}

/** Every claim, set against the truth, and every hand that the badge came to. */
export function claimsAndBadgeIn({ steps }: WerewolfRecord): {
  said: Said[];
  badge: BadgeMove[];
} {
  const [said, badge]: [Said[], BadgeMove[]] = [[], []];
  const dawns: State[] = [];
  let state = initialState;
  for (const { id: step, facts } of steps) {
    for (const fact of facts) {
      if (fact.type === "day-broke") dawns.push(state);
      state = evolve(state, fact);
      const { round } = state;
      if (fact.type === "elected") badge.push({ step, round, to: fact.seat });
      if (fact.type === "badge-moved") badge.push({ step, round, to: fact.handover.to });
      if (fact.type !== "claimed") continue;
      said.push({ step, round, claim: fact.claim, truth: truthOf(fact.claim, state, dawns) });
    }
  }
  return { said, badge };
}

/** The real seer, and all who claimed to be, announced a check or were sided with. */
function seersIn(state: State): Seat[] {
  return allSeats(state).filter((seat) => {
    const named = state.claims.some((claim) => {
      if (claim.kind === "side") return claim.target === seat;
      if (claim.seat !== seat) return false;
      return claim.kind === "check" || (claim.kind === "role" && isSeer(state, claim.role));
    });
    return named || isSeer(state, cardAt(state, seat)?.role);
  });
}

interface Camp {
  readonly seer: Seat;
  /** Those whose last word was for this seat, and those who said so and then changed sides. */
  readonly sided: readonly Seat[];
  readonly left: readonly Seat[];
  /** Those who voted for it in the first ballot for sheriff. */
  readonly elected: readonly Seat[];
}

export function campsIn(state: State): Camp[] {
  const sidings = state.claims.filter((claim) => claim.kind === "side");
  const ballots = state.votes.find(({ poll }) => poll === "election")?.ballots ?? [];
  return seersIn(state).map((seer) => {
    const ever = allSeats(state).filter((seat) =>
      sidings.some((one) => one.seat === seat && one.target === seer),
    );
    const stayed = (seat: Seat): boolean =>
      sidings.findLast((one) => one.seat === seat)?.target === seer;
    return {
      seer,
      sided: ever.filter(stayed),
      left: ever.filter((seat) => !stayed(seat)),
      elected: ballots.filter(({ target }) => target === seer).map(({ voter }) => voter),
    };
  });
}
