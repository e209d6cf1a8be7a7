import type { Seat } from "../../../../services/engine/contract.ts";
import type { SkillId } from "../../../../services/games/werewolf/roles/skill.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import type { Ballot, Claim, State } from "../../../../services/games/werewolf/rules/state.ts";
import { actArrows, resolvedArrows } from "./night-arrows.ts";
import { knowsEveryCard } from "./seat-tags.ts";

const openKinds = ["shot", "duelled", "took", "declared", "badge", "ballot", "claim"] as const;

/** What is done in front of the whole table. */
export type OpenKind = (typeof openKinds)[number];

/** A kind of skill stands in where no one skill is known. */
export type ArrowKind = SkillId | OpenKind;

export function isOpenKind(kind: ArrowKind): kind is OpenKind {
  return openKinds.some((open) => open === kind);
}

export interface Arrow {
  readonly kind: ArrowKind;
  readonly from: Seat;
  /** Null only for a ballot, which then abstains. */
  readonly to: Seat | null;
  /** A ballot's votes; 1 if absent. */
  readonly weight?: number;
  /** A `link` has no head. An `onward` arrow starts where another landed, and not at its user. */
  readonly form?: "link" | "onward";
  /** It was stopped, or did nothing. */
  readonly failed?: true;
}

/** Whether only those who were awake saw it. */
export function isSecret({ kind }: Arrow): boolean {
  return !isOpenKind(kind);
}

export function ballotArrows(ballots: readonly Ballot[]): Arrow[] {
  return ballots.map(({ voter, target, weight }) => {
    return { kind: "ballot", from: voter, to: target, weight };
  });
}

/** All that has been done in this round's night. Only one who knows every card sees what comes of it. */
export function nightArrows(state: State): Arrow[] {
  if (knowsEveryCard(state)) return resolvedArrows(state);
  const tonight = state.acts.filter(({ round }) => round === state.round);
  return tonight.flatMap((act) => actArrows(act, state.board));
}

function claimTargets(claim: Claim): readonly Seat[] {
  if (claim.kind === "role") return [];
  return claim.kind === "plan" ? claim.targets : [claim.target];
}

function arrowsOfFact(fact: Fact): Arrow[] {
  switch (fact.type) {
    case "acted":
      return actArrows(fact.act, []);
    case "voted":
      return ballotArrows(fact.vote.ballots);
    case "shot":
      return [{ kind: "shot", from: fact.seat, to: fact.target, failed: fact.missed }];
    case "declared": {
      const { seat, target } = fact.use;
      return target === undefined ? [] : [{ kind: "declared", from: seat, to: target }];
    }
    case "exile-moved":
      return [{ kind: "swap", from: fact.named, to: fact.hit, form: "onward" }];
    case "duelled":
    case "took":
      return [{ kind: fact.type, from: fact.seat, to: fact.target }];
    case "badge-moved": {
      const { from, to } = fact.handover;
      return from === null || to === null ? [] : [{ kind: "badge", from, to }];
    }
    case "claimed":
      return claimTargets(fact.claim).map((to) => ({ kind: "claim", from: fact.claim.seat, to }));
    default:
      return [];
  }
}

export function arrowsOf(facts: readonly Fact[]): Arrow[] {
  return facts.flatMap(arrowsOfFact);
}

/** The votes for each seat that has any. */
export function votesBySeat(arrows: readonly Arrow[]): Map<Seat, number> {
  const votes = new Map<Seat, number>();
  for (const { kind, to, weight = 1 } of arrows) {
    if (kind === "ballot" && to !== null) votes.set(to, (votes.get(to) ?? 0) + weight);
  }
  return votes;
}

/** Which of the ballot colours a seat's votes have. They go in the order of first ballots. */
export function ballotHue(votes: ReadonlyMap<Seat, number>, seat: Seat | null): string {
  if (seat === null) return "none";
  return String([...votes.keys()].indexOf(seat) % 5);
}
