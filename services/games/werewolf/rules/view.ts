import type { Seat, Viewer } from "../../../engine/contract.ts";
import { roleAt } from "../roles/index.ts";
import { evolve } from "./evolve.ts";
import type { Fact, FactOf } from "./facts.ts";
import { awakeAt, findCall } from "./night/calls.ts";
import { holdingsOf } from "./seats.ts";
import { callId, type RoundStage } from "./stage.ts";
import type { State } from "./state.ts";

export type Onlooker = Exclude<Viewer, "judge">;

function among(seats: readonly Seat[], viewer: Onlooker): boolean {
  return viewer !== "spectator" && seats.includes(viewer);
}

/** A seat sees its own card, and those of the pack that it wakes with. */
function viewDeal(fact: FactOf<"dealt">, state: State, viewer: Onlooker): Fact | null {
  if (viewer === "spectator") return null;
  const dealt = evolve(state, fact);
  const role = roleAt(dealt, viewer);
  const pack = role?.meetsPackAt ? undefined : role?.wakesWith;
  // Where cards are entered as eyes open, one of the pack may have been entered before the rest.
  const fresh = state.roles[viewer] === undefined ? holdingsOf(dealt) : fact.holdings;
  const holdings = fresh.filter(({ seat }) => {
    return seat === viewer || (pack !== undefined && roleAt(dealt, seat)?.wakesWith === pack);
  });
  return holdings.length > 0 ? { type: "dealt", holdings } : null;
}

/** Within a night, a seat sees its own call begin and end, and nothing of the others. */
function viewStage(fact: FactOf<"moved-on">, state: State, viewer: Onlooker): Fact | null {
  const { stage } = fact;
  const isAwake = (at: RoundStage): boolean => {
    const call = at.name === "call" ? findCall(state, callId(at)) : undefined;
    return call !== undefined && among(awakeAt(state, call), viewer);
  };
  const secret = stage.name === "call" || stage.name === "daybreak";
  if (!secret || isAwake(stage)) return fact;
  return isAwake(state.stage) ? { type: "moved-on", stage: { name: "night" } } : null;
}

/** Every kind of fact is named, so that a new one cannot slip out by default. */
export function view(fact: Fact, state: State, viewer: Viewer): Fact | null {
  if (viewer === "judge") return fact;
  switch (fact.type) {
    case "dealt":
      return viewDeal(fact, state, viewer);
    case "moved-on":
      return viewStage(fact, state, viewer);
    case "told":
      return fact.seat === viewer ? fact : null;
    case "pack-picked":
    case "whispered":
      return among(fact.seats, viewer) ? fact : null;
    case "passed":
      if (!among(fact.seats, viewer)) return null;
      return fact.attempt ? { type: "acted", act: fact.attempt } : fact;
    case "acted":
      return among(fact.act.seats, viewer) ? { type: "acted", act: fact.act } : null;
    case "changed":
      return among(fact.change.seenBy, viewer) ? fact : null;
    case "exile-moved":
      return null;
    case "day-broke":
      return { type: "day-broke", doomed: [] };
    case "died": {
      const fates = fact.fates.map(({ seat, cause }) => {
        return { seat, cause: fact.time === "night" || fact.delayed ? ("hidden" as const) : cause };
      });
      return { ...fact, fates };
    }
    // That a night needed a ruling is a secret, and any reason may hold one.
    case "ruled":
      if (fact.subject === "night") return null;
      return { type: "ruled", subject: fact.subject, reason: null };

    // These happen in front of the whole table.
    case "board-set":
    case "paused":
    case "resumed":
    case "night-fell":
    case "announced":
    case "disqualified":
    case "called-pk":
    case "vote-voided":
    case "revealed":
    case "stayed":
    case "declared":
    case "debated":
    case "barred":
    case "stood":
    case "withdrew":
    case "election-postponed":
    case "elected":
    case "no-badge":
    case "ordered":
    case "spoke":
    case "voted":
    case "tied":
    case "no-exile":
    case "flipped":
    case "shot":
    case "duelled":
    case "took":
    case "badge-moved":
    case "claimed":
    case "ended":
      return fact;
  }
}
