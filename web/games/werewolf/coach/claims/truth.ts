import type { Seat } from "../../../../../services/engine/contract.ts";
import type { WerewolfRecord } from "../../../../../services/games/werewolf/formats/recorder.ts";
import { roleOf } from "../../../../../services/games/werewolf/roles/index.ts";
import { findingOf, type RoleId } from "../../../../../services/games/werewolf/roles/role.ts";
import type { SkillId } from "../../../../../services/games/werewolf/roles/skill.ts";
import { evolve } from "../../../../../services/games/werewolf/rules/evolve.ts";
import { allSeats, groupAt } from "../../../../../services/games/werewolf/rules/seats.ts";
import {
  type Act,
  type Claim,
  type InRound,
  initialState,
  type State,
} from "../../../../../services/games/werewolf/rules/state.ts";

/** `guessed` is a check that was never made, but that happens to be right. */
export type Truth =
  "true" | "guessed" | "false" | "real-seer" | "false-seer" | "on-wolf" | "on-good";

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

const checking: readonly SkillId[] = ["check", "commune"];

export function realChecks({ acts }: State): InRound<Act>[] {
  return acts.filter(({ skill }) => checking.includes(skill));
}

/** The seer, or the psychic in her place. */
function isSeer({ board }: State, role: RoleId | undefined): boolean {
  const card = board.find((each) => each.role === role);
  return Boolean(card && roleOf(card).call?.skills.some(({ id }) => checking.includes(id)));
}

function truthOf(claim: Claim, then: State, end: State): Truth | null {
  switch (claim.kind) {
    case "role":
      return end.roles[claim.seat] === claim.role ? "true" : "false";
    case "check": {
      const made = then.acts.some(({ seats, target, finding }) => {
        return seats.includes(claim.seat) && target === claim.target && finding === claim.finding;
      });
      if (made) return "true";
      return findingOf(groupAt(end, claim.target)) === claim.finding ? "guessed" : "false";
    }
    case "side":
      return isSeer(end, end.roles[claim.target]) ? "real-seer" : "false-seer";
    case "call":
      return groupAt(end, claim.target) === "wolf" ? "on-wolf" : "on-good";
    case "plan":
      return null;
  }
}

/** Every claim, set against the truth, and every hand that the badge came to. */
export function claimsAndBadgeIn({ steps, state: end }: WerewolfRecord): {
  said: Said[];
  badge: BadgeMove[];
} {
  const [said, badge]: [Said[], BadgeMove[]] = [[], []];
  let state = initialState;
  for (const { id: step, facts } of steps) {
    for (const fact of facts) {
      state = evolve(state, fact);
      const { round } = state;
      if (fact.type === "elected") badge.push({ step, round, to: fact.seat });
      if (fact.type === "badge-moved") badge.push({ step, round, to: fact.handover.to });
      if (fact.type !== "claimed") continue;
      said.push({ step, round, claim: fact.claim, truth: truthOf(fact.claim, state, end) });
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
    return named || isSeer(state, state.roles[seat]);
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
