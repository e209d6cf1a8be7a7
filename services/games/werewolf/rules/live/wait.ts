import type { Seat } from "../../../../engine/contract.ts";
import type { Clocks, Wait } from "../../../../engine/live/rules.ts";
import type { RoleId } from "../../roles/role.ts";
import { positionKey } from "../corrections.ts";
import { isElection } from "../day/election.ts";
import { debateVoters, voters } from "../day/electorate.ts";
import { declarePrompts } from "../day/prompts.ts";
import { choosesOrder, floorOf, nextUp } from "../day/speaking-order.ts";
import { shooterFault } from "../death.ts";
import { awakeAt, currentCall } from "../night/calls.ts";
import { allSeats, enfranchised, unidentified } from "../seats.ts";
import { current, type Speeches } from "../stage.ts";
import type { State } from "../state.ts";
import {
  actSeconds,
  debateSeconds,
  defaultClocks,
  speechClock,
  speechWarning,
  type WerewolfClocks,
} from "./clocks.ts";

/** What the table is waiting for. Every role is called every night, so a call is no secret. */
export type WaitScene =
  | {
      readonly type:
        | "cards"
        | "dusk"
        | "daybreak"
        | "stand"
        | "lull"
        | "vote"
        | "aftermath"
        | "ballots"
        | "debate-vote";
    }
  | { readonly type: "call"; readonly role: RoleId; readonly part?: string }
  | { readonly type: "order" | "speech" | "badge" | "accusation"; readonly seat: Seat };

interface Unkeyed extends Omit<Wait, "key"> {
  readonly scene: WaitScene;
}

/** Time to take in what has been announced. */
function breath(clocks: WerewolfClocks): number {
  return Math.min(4, clocks.skill);
}

function callWait(state: State, clocks: WerewolfClocks): Unkeyed | null {
  const call = currentCall(state);
  // Roles that are entered as they wake are a matter for the judge's console.
  if (!call || unidentified(state).length > 0) return null;
  const scene = {
    type: "call",
    role: call.role.id,
    ...(call.part && { part: call.part }),
  } as const;
  if (call.skills.length === 0) {
    // Those who are woken by others have first to find that out, or have things to say.
    const seconds = call.wakes ? clocks.night : Math.min(8, clocks.night);
    return { scene, seconds, awaited: [], fixed: true, dark: true };
  }
  const seconds = actSeconds(state, clocks) ?? clocks.night;
  return { scene, seconds, awaited: awakeAt(state, call), fixed: true, dark: true };
}

function speechWait(state: State, speeches: Speeches, clocks: WerewolfClocks): Unkeyed {
  const seat = floorOf(state, speeches);
  // Once all have spoken, candidates still get a moment to withdraw.
  const grace = isElection(speeches) && nextUp(state, speeches) === null ? clocks.skill : 0;
  if (seat !== null) {
    const usual = clocks[speechClock(speeches, clocks)] ?? clocks.speech;
    const seconds = speeches.topic === "debate" ? Math.min(usual, debateSeconds / 2) : usual;
    const warning = speechWarning(speeches, clocks);
    const scene = { type: "speech", seat } as const;
    return { scene, seconds, awaited: [seat], grace, ...(warning && { warning }) };
  }
  const sheriff = choosesOrder(state, speeches);
  if (sheriff !== null) {
    return { scene: { type: "order", seat: sheriff }, seconds: clocks.vote, awaited: [sheriff] };
  }
  const seconds = speeches.order ? Math.min(1, clocks.skill) : breath(clocks);
  return { scene: { type: "lull" }, seconds: grace || seconds, awaited: [], passing: true };
}

function unkeyedWait(state: State, clocks: WerewolfClocks): Unkeyed | null {
  const now = current(state);
  switch (now.name) {
    case "roles":
      return { scene: { type: "lull" }, seconds: 0, awaited: [], passing: true };
    case "dusk":
      if (state.round > 0) return { scene: { type: "dusk" }, seconds: breath(clocks), awaited: [] };
      return { scene: { type: "cards" }, seconds: clocks.speech, awaited: allSeats(state) };
    case "call":
      return callWait(state, clocks);
    case "daybreak": {
      const seconds = breath(clocks);
      return { scene: { type: "daybreak" }, seconds, awaited: [], fixed: true, dark: true };
    }
    case "stand":
      return {
        scene: { type: "stand" },
        seconds: clocks.vote,
        awaited: enfranchised(state),
        mendable: true,
      };
    case "speeches":
      return speechWait(state, now, clocks);
    case "vote":
      return {
        scene: { type: "vote" },
        seconds: clocks.vote,
        awaited: voters(state, now),
        mendable: true,
      };
    // It comes until the card is shown, whether or not its holder lives.
    case "ballots": {
      const awaited = allSeats(state).filter((seat) => declarePrompts(state, [seat]).length > 0);
      return { scene: { type: "ballots" }, seconds: clocks.skill, awaited, fixed: true };
    }
    case "accusation":
      return {
        scene: { type: "accusation", seat: now.seat },
        seconds: clocks.speech,
        awaited: [now.seat],
      };
    case "debate-vote": {
      const awaited = debateVoters(state, now);
      return { scene: { type: "debate-vote" }, seconds: clocks.vote, awaited, mendable: true };
    }
    case "aftermath": {
      const awaited = now.seats.filter((seat) => !shooterFault(state, seat));
      const seconds = actSeconds(state, clocks) ?? clocks.skill;
      return { scene: { type: "aftermath" }, seconds, awaited, fixed: true };
    }
    case "badge":
      return {
        scene: { type: "badge", seat: now.holder },
        seconds: clocks.vote,
        awaited: [now.holder],
      };
    default:
      return null;
  }
}

export function wait(state: State, clocks: Clocks): Wait | null {
  const found = unkeyedWait(state, { ...defaultClocks, ...clocks });
  if (!found) return null;
  const now = current(state);
  // Each new death opens the aftermath again, and each lull between speeches is a new one.
  const deaths = now.name === "aftermath" ? state.deaths.length : 0;
  const lull = now.name === "speeches" && found.scene.type === "lull";
  const progress = lull ? `${now.order !== null}/${now.spoken.length}` : deaths;
  return {
    key: `${positionKey(state)}/${Object.values(found.scene).join("/")}/${progress}`,
    ...found,
  };
}
