import type { Seat } from "../../../../engine/contract.ts";
import type { Happening } from "../../../../engine/teaching/teaching.ts";
import type { Fact } from "../../rules/facts.ts";
import { current } from "../../rules/stage.ts";
import type { Claim, Fate, State, Vote } from "../../rules/state.ts";

function deed(kind: string, seat: Seat, on: Seat | null = null): Happening {
  return { kind, by: [seat], on };
}

function befell(kind: string, on: Seat | null = null): Happening {
  return { kind, by: [], on };
}

function ballotsIn({ poll, ballots }: Vote): Happening[] {
  return ballots.flatMap(({ voter, target }) => {
    if (poll === "election") return target === null ? [] : deed("sheriff-ballot", voter, target);
    return deed(target === null ? "abstention" : "ballot", voter, target);
  });
}

function deathsByDay(fates: readonly Fate[]): Happening[] {
  return fates.flatMap(({ seat, cause }) => {
    if (cause === "exile") return befell("exiled", seat);
    return cause === "explode" ? deed("exploded", seat) : [];
  });
}

function claimsIn(claim: Claim, truth: State): Happening[] {
  if (claim.kind !== "role") return [];
  const kinds = truth.roles[claim.seat] === claim.role ? ["claimed"] : ["claimed", "false-claim"];
  return kinds.map((kind) => ({ ...deed(kind, claim.seat), what: claim.role }));
}

export function happenings(fact: Fact, before: State, truth: State): Happening[] {
  switch (fact.type) {
    case "acted":
      return [{ kind: fact.act.skill, by: fact.act.seats, on: fact.act.target }];
    case "died":
      if (fact.time === "day") return deathsByDay(fact.fates);
      if (fact.fates.length === 0) return [befell("peaceful-night")];
      return fact.fates.map(({ seat }) => befell("night-death", seat));
    case "flipped":
      return current(before).name === "vote" ? [befell("exiled", fact.seat)] : [];
    case "stood":
      return fact.seats.map((seat) => deed("stood", seat));
    case "withdrew":
    case "elected":
      return [deed(fact.type, fact.seat)];
    case "voted":
      return ballotsIn(fact.vote);
    case "tied":
      return [befell("tie")];
    case "shot":
    case "duelled":
    case "took":
      return [deed(fact.type, fact.seat, fact.target)];
    case "badge-moved": {
      const { from, to, ruled } = fact.handover;
      if (from === null || ruled) return [];
      return [deed(to === null ? "badge-torn" : "badge-passed", from, to)];
    }
    case "claimed":
      return claimsIn(fact.claim, truth);
    default:
      return [];
  }
}
