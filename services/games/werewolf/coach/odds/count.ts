import type { Seat } from "../../../../engine/contract.ts";
import type { RoleId } from "../../roles/role.ts";
import type { DealContext } from "./deal-context.ts";
import type { PackedCards } from "./deck.ts";

// Deals are built up seat by seat, in the order in which the seats went out. Part-deals that leave
// the same cards and the same context have the same future, so they are counted as one case.

/** `role` is what the layer's seat was dealt. */
type AddCase = (left: PackedCards, context: DealContext, role?: RoleId) => void;

/** Splits a case into others, which share none of its deals. If it adds none, it is ruled out. */
export interface CountLayer {
  readonly seat?: Seat;
  split(left: PackedCards, context: DealContext, addCase: AddCase): void;
}

export interface DealCount {
  readonly deals: number;
  /** For each seat, in how many of them it holds each role. A role with none is left out. */
  readonly roles: Readonly<Record<Seat, Readonly<Record<RoleId, number>>>>;
}

interface Case {
  readonly left: PackedCards;
  readonly context: DealContext;
  /** How many part-deals lead here, and in how many ways each can be completed. */
  ways: number;
  completions: number;
}

interface Link {
  readonly from: Case;
  readonly to: Case;
  readonly role: RoleId | undefined;
}

/** Eighteen different cards, half of them dealt, make 48,620. */
const caseLimit = 60_000;

/** Null if one layer has more cases than the limit. */
export function count(
  layers: readonly CountLayer[],
  full: PackedCards,
  start: DealContext,
): DealCount | null {
  let cases: Case[] = [{ left: full, context: start, ways: 1, completions: 0 }];
  const linked: { seat: Seat | undefined; links: Link[] }[] = [];

  for (const layer of layers) {
    const next = new Map<number, Case>();
    const links: Link[] = [];
    for (const from of cases) {
      layer.split(from.left, from.context, (left, context, role) => {
        const key = context.id * (full + 1) + left;
        const to = next.get(key) ?? { left, context, ways: 0, completions: 0 };
        if (to.ways === 0) next.set(key, to);
        to.ways += from.ways;
        links.push({ from, to, role });
      });
      if (next.size > caseLimit) return null;
    }
    cases = [...next.values()];
    linked.push({ seat: layer.seat, links });
  }

  for (const last of cases) last.completions = 1;
  const roles: Record<Seat, Record<RoleId, number>> = {};
  for (const { seat, links } of linked.toReversed()) {
    const held: Record<RoleId, number> = {};
    for (const { from, to, role } of links) {
      from.completions += to.completions;
      if (role && to.completions > 0) held[role] = (held[role] ?? 0) + from.ways * to.completions;
    }
    if (seat) roles[seat] = held;
  }
  return { deals: cases.reduce((sum, { ways }) => sum + ways, 0), roles };
}
