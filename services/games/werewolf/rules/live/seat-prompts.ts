import type { Seat } from "../../../../engine/contract.ts";
import { roleAt } from "../../roles/index.ts";
import { isElection } from "../day/election.ts";
import { debateVoters, nominees, voters } from "../day/electorate.ts";
import { allowsExplosion, explosionFault } from "../day/interruptions.ts";
import { declarePrompts, duelPrompts } from "../day/prompts.ts";
import { choosesOrder, floorOf, speakers, speakingOrders } from "../day/speaking-order.ts";
import { isSilenced } from "../day/speeches.ts";
import { shooterFault } from "../death.ts";
import { dueCommands } from "../due.ts";
import { awakeAt, currentCall } from "../night/calls.ts";
import { owedSkill } from "../night/choices.ts";
import { skillPrompts } from "../night/prompts.ts";
import { listenersOf } from "../night/whisper.ts";
import type { Prompt } from "../prompts.ts";
import { enfranchised, living, unidentified } from "../seats.ts";
import { current, isNight, type Speeches } from "../stage.ts";
import type { State } from "../state.ts";

/** From a seat, it means "nothing more from me": ready, no skill, no shot, or done speaking. */
const pass: Prompt = { type: "pass" };

function nightPrompts(state: State, seat: Seat): Prompt[] {
  if (unidentified(state).length > 0) return [];
  const call = currentCall(state);
  const awake = call?.skills.length && awakeAt(state, call).includes(seat);
  const prompts = awake ? skillPrompts(state, call, "seat") : [];
  if (awake && !owedSkill(state, call)) prompts.push(pass);
  if (listenersOf(state, seat).length > 1) prompts.push({ type: "whisper", seats: [seat] });
  return prompts;
}

/** He is offered his take even when the night has cost him it, since he is not told that. */
function explosionPrompts(state: State, seat: Seat): Prompt[] {
  if (explosionFault(state, seat)) return [];
  return [{ type: "explode", seats: [seat], takers: roleAt(state, seat)?.takes ? [seat] : [] }];
}

/** 归PK, in the sheriff's own speech. */
function pkPrompts(state: State, seat: Seat): Prompt[] {
  const counts = seat === state.sheriff && state.rules.sheriffPkVote === 1;
  return counts && dueCommands(state).includes("call-pk") ? [{ type: "call-pk" }] : [];
}

function speechPrompts(state: State, speeches: Speeches, seat: Seat): Prompt[] {
  const seats = [seat];
  const prompts: Prompt[] = [];
  if (choosesOrder(state, speeches) === seat) {
    prompts.push({ type: "order", orders: speakingOrders(state, speeches) });
  }
  if (floorOf(state, speeches) === seat) {
    if (!isSilenced(state, speeches, seat)) prompts.push({ type: "speak", next: null, seats });
    prompts.push({ type: "claim", seats }, pass, ...pkPrompts(state, seat));
  }
  if (isElection(speeches) && speakers(state, speeches).includes(seat)) {
    prompts.push({ type: "withdraw", seats });
  }
  if (allowsExplosion(speeches)) prompts.push(...explosionPrompts(state, seat));
  if (speeches.topic === "day") prompts.push(...duelPrompts(state, seats));
  if (speeches.order) prompts.push(...declarePrompts(state, seats));
  return prompts;
}

/** The judge's prompts, narrowed to what this seat does itself. They tell it nothing new. */
export function seatPrompts(state: State, seat: Seat): Prompt[] {
  const now = current(state);
  if (state.disqualified.includes(seat) && now.name !== "badge") return [];
  if (isNight(state)) return nightPrompts(state, seat);
  switch (now.name) {
    case "dusk":
      return state.round === 0 ? [pass] : [];
    case "stand":
      return enfranchised(state).includes(seat) ? [{ type: "stand", seats: [seat] }] : [];
    case "speeches":
      return speechPrompts(state, now, seat);
    case "vote": {
      if (!voters(state, now).includes(seat)) return [];
      const targets = nominees(state, now);
      return [{ type: "vote", poll: now.poll, voters: [seat], targets, rulable: [] }];
    }
    case "ballots": {
      const skills = declarePrompts(state, [seat]);
      return skills.length > 0 ? [...skills, pass] : [];
    }
    case "accusation":
      return declarePrompts(state, [seat]);
    case "debate-vote":
      return debateVoters(state, now).includes(seat) ? [{ type: "settle-debate" }] : [];
    case "aftermath":
      if (shooterFault(state, seat)) return [];
      return [{ type: "shoot", seats: [seat], targets: living(state) }, pass];
    case "badge":
      return now.holder === seat ? [{ type: "pass-badge", heirs: enfranchised(state) }] : [];
    default:
      return [];
  }
}
