import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { plainRole, roleName } from "../../roles/index.ts";
import { deckOf } from "../board.ts";
import { unlessCards } from "../deal.ts";
import type { Play } from "../play.ts";
import { unlessEach, unlessSeat } from "../refusals.ts";
import { unidentified } from "../seats.ts";
import { without } from "../spare.ts";
import type { Holding, State } from "../state.ts";
import {
  cardsCalledFor,
  cardsToIdentify,
  findCall,
  isAsked,
  isHeld,
  type NightCall,
  neededBefore,
  nightOrder,
} from "./calls.ts";
import { tellNews } from "./news.ts";

function isCalledTonight(state: State, call: NightCall): boolean {
  return isHeld(state, call) || cardsCalledFor(state, call.id).length > 0;
}

function wake(play: Play, call: NightCall): void {
  const needed = neededBefore(play.state, call);
  if (needed) {
    play.moveOn({ name: "call", role: needed.role.id, before: call.id });
    return;
  }
  play.moveOn({
    name: "call",
    role: call.role.id,
    ...(call.part !== undefined && { part: call.part }),
  });
  if (isAsked(play.state, call)) tellNews(play, call);
}

export function callNext(play: Play, after: NightCall | null): void {
  const order = nightOrder(play.state);
  const later = order.slice(order.findIndex((call) => call.id === after?.id) + 1);
  const next = later.find((call) => isCalledTonight(play.state, call));
  if (next) wake(play, next);
  else play.moveOn({ name: "daybreak" });
}

export function nightfall(play: Play): null {
  play.add({ type: "night-fell", round: play.state.round + 1 });
  callNext(play, null);
  return null;
}

function unlessUnidentified(state: State, seat: Seat): Refusal | null {
  const role = state.roles[seat];
  if (role === undefined) return unlessSeat(state, seat);
  const { en, zh } = roleName(role);
  return refusal("has-role", `Seat ${seat} already has a role: ${en}.`, `${seat}号已经是${zh}了。`);
}

export function identify(
  play: Play,
  call: NightCall,
  holdings: readonly Holding[],
): Refusal | null {
  const seats = holdings.map((holding) => holding.seat);
  const roles = holdings.map((holding) => holding.role);
  const fault =
    unlessEach(play.state, seats, unlessUnidentified) ??
    unlessCards(cardsToIdentify(play.state, call.id), roles);
  if (fault) return fault;

  play.add({ type: "dealt", holdings: holdings.toSorted((one, other) => one.seat - other.seat) });
  const rest = unidentified(play.state);
  const dealt = without(deckOf(play.state.board), play.state.spare);
  if (rest.length > 0 && rest.length === dealt.filter((role) => role === plainRole.id).length) {
    play.add({ type: "dealt", holdings: rest.map((seat) => ({ seat, role: plainRole.id })) });
  }
  afterIdentifying(play, call);
  return null;
}

/** Goes on from a role's waking: to the call that waited for it, to its own turn, or to the next. */
export function afterIdentifying(play: Play, call: NightCall): void {
  const { stage } = play.state;
  const waiting = stage.name === "call" && stage.before && findCall(play.state, stage.before);
  if (waiting) wake(play, waiting);
  else if (isHeld(play.state, call)) tellNews(play, call);
  else callNext(play, call);
}
