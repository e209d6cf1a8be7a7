import type { Seat } from "../../../../engine/contract.ts";
import type { Happening } from "../../../../engine/teaching/teaching.ts";
import { customName } from "../../../../engine/typed-name.ts";
import type { Fact } from "../../rules/facts.ts";
import { cardAt, isWolf } from "../../rules/seats.ts";
import { seatCountOf, skillOf } from "../../rules/skills/index.ts";
import { namedBy, useOn } from "../../rules/skills/uses.ts";
import { current } from "../../rules/stage.ts";
import type { Act, Change, Claim, Diversion, Fate, State, Vote } from "../../rules/state.ts";

function deed(kind: string, seat: Seat, on: Seat | null = null): Happening {
  return { kind, by: [seat], on };
}

function befell(kind: string, on: Seat | null = null): Happening {
  return { kind, by: [], on };
}

/** One for each seat that it names. */
function usesIn(act: Act, { board }: State): Happening[] {
  const { skill, seats: by, card } = act;
  const kind = customName(skill) === null ? skill : "custom-skill";
  if (card) return [{ kind, by, on: null, what: card }];
  if (seatCountOf(skillOf(skill, board)).most === 0) return [{ kind, by, on: null }];
  return namedBy(act).map((on) => ({ kind, by, on }));
}

/** An act that was moved twice counts once, where it ended, and not if that is where it began. */
function movesIn(diversions: readonly Diversion[], before: State): Happening[] {
  const last = new Map(diversions.map((each) => [`${each.skill} ${each.named}`, each]));
  return [...last.values()].flatMap(({ skill, named, hit }) => {
    const act = useOn(before, skill, before.round);
    return act && hit !== null && hit !== named
      ? { kind: "moved", by: act.seats, on: hit, what: skill }
      : [];
  });
}

function turnIn({ seat, status }: Change, before: State): Happening[] {
  return status.group === "wolf" && !isWolf(before, seat) ? [befell("turned", seat)] : [];
}

function ballotsIn({ poll, ballots }: Vote): Happening[] {
  return ballots.flatMap(({ voter, target }) => {
    if (poll === "election") return target === null ? [] : deed("sheriff-ballot", voter, target);
    return deed(target === null ? "abstention" : "ballot", voter, target);
  });
}

function deathsByDay(fates: readonly Fate[], { stays }: State): Happening[] {
  return fates.flatMap(({ seat, cause }) => {
    // One who lingered was counted on the day of the vote.
    if (cause === "exile")
      return stays.some((stay) => stay.seat === seat && stay.lingers) ? [] : befell("exiled", seat);
    return cause === "explode" ? deed("exploded", seat) : [];
  });
}

function claimsIn(claim: Claim, { statuses }: State, truth: State): Happening[] {
  if (claim.kind !== "role") return [];
  const held = [truth.roles[claim.seat], cardAt({ ...truth, statuses }, claim.seat)?.role];
  const kinds = held.includes(claim.role) ? ["claimed"] : ["claimed", "false-claim"];
  return kinds.map((kind) => ({ ...deed(kind, claim.seat), what: claim.role }));
}

export function happenings(fact: Fact, before: State, truth: State): Happening[] {
  switch (fact.type) {
    case "acted":
      return usesIn(fact.act, before);
    case "day-broke":
      return movesIn(fact.diversions ?? [], before);
    case "changed":
      return turnIn(fact.change, before);
    case "declared":
      return [deed(fact.use.skill, fact.use.seat, fact.use.target)];
    case "exile-moved":
      return [befell(fact.type, fact.hit)];
    case "disqualified":
      return [befell(fact.type, fact.seat)];
    case "stayed":
      return current(before).name === "accusation" ? [] : [befell("exiled", fact.seat)];
    case "died":
      if (fact.time === "day" && !fact.delayed) return deathsByDay(fact.fates, before);
      if (fact.fates.length === 0) return [befell("peaceful-night")];
      return fact.fates.map(({ seat }) => befell("night-death", seat));
    case "flipped":
      return ["vote", "ballots"].includes(current(before).name)
        ? [befell("exiled", fact.seat)]
        : [];
    case "stood":
      return fact.seats.map((seat) => deed("stood", seat));
    case "withdrew":
    case "elected":
      return [deed(fact.type, fact.seat)];
    case "voted":
      return truth.votes[before.votes.length]?.voided ? [] : ballotsIn(fact.vote);
    case "tied":
      return [befell("tie")];
    case "shot":
    case "duelled":
    case "took":
      return [deed(fact.type, fact.seat, fact.target)];
    case "badge-moved": {
      const { from, to, ruled, forced } = fact.handover;
      if (from === null || ruled || forced) return [];
      return [deed(to === null ? "badge-torn" : "badge-passed", from, to)];
    }
    case "claimed":
      return claimsIn(fact.claim, before, truth);
    default:
      return [];
  }
}
