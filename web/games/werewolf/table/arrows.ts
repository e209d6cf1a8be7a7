import type { Seat } from "../../../../services/engine/contract.ts";
import type { SkillId } from "../../../../services/games/werewolf/roles/skill.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { namedBy } from "../../../../services/games/werewolf/rules/skills/uses.ts";
import type { Act, Ballot, Claim, State } from "../../../../services/games/werewolf/rules/state.ts";

const openKinds = ["shot", "duelled", "took", "badge", "ballot", "claim"] as const;

/** What is done in front of the whole table. */
export type OpenKind = (typeof openKinds)[number];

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

function actArrows(act: Act): Arrow[] {
  return act.seats.flatMap((from) => namedBy(act).map((to) => ({ kind: act.skill, from, to })));
}

/** All that has been done in this round's night, whose effects land together at dawn. */
export function nightArrows({ acts, round }: State): Arrow[] {
  return acts.filter((act) => act.round === round).flatMap(actArrows);
}

function claimTargets(claim: Claim): readonly Seat[] {
  if (claim.kind === "role") return [];
  return claim.kind === "plan" ? claim.targets : [claim.target];
}

function arrowsOfFact(fact: Fact): Arrow[] {
  switch (fact.type) {
    case "acted":
      return actArrows(fact.act);
    case "voted":
      return ballotArrows(fact.vote.ballots);
    case "shot":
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
