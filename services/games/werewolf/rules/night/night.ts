import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { builtInRole, plainRole, roleName } from "../../roles/index.ts";
import type { Role } from "../../roles/role.ts";
import { unlessCards } from "../deal.ts";
import type { Play } from "../play.ts";
import { unlessEach, unlessSeat } from "../refusals.ts";
import { unidentified } from "../seats.ts";
import type { Holding, State } from "../state.ts";
import { cardsToIdentify, neededBefore, nightOrder } from "./calls.ts";
import { tellNews } from "./news.ts";

function isCalledTonight(state: State, { id, call }: Role): boolean {
  if (call?.onlyToIdentify) return cardsToIdentify(state, id).length > 0;
  return state.round === 1 || !call?.firstNightOnly;
}

function wake(play: Play, role: Role): void {
  const needed = neededBefore(play.state, role);
  if (needed) {
    play.moveOn({ name: "call", role: needed.id, before: role.id });
    return;
  }
  play.moveOn({ name: "call", role: role.id });
  if (cardsToIdentify(play.state, role.id).length === 0) tellNews(play, role);
}

export function callNext(play: Play, after: Role | null): void {
  const order = nightOrder(play.state);
  const later = order.slice(order.findIndex((role) => role.id === after?.id) + 1);
  const next = later.find((role) => isCalledTonight(play.state, role));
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

export function identify(play: Play, role: Role, holdings: readonly Holding[]): Refusal | null {
  const seats = holdings.map((holding) => holding.seat);
  const roles = holdings.map((holding) => holding.role);
  const fault =
    unlessEach(play.state, seats, unlessUnidentified) ??
    unlessCards(cardsToIdentify(play.state, role.id), roles);
  if (fault) return fault;

  play.add({ type: "dealt", holdings: holdings.toSorted((one, other) => one.seat - other.seat) });
  const rest = unidentified(play.state);
  const plainCards = play.state.board.find((card) => card.role === plainRole.id)?.count;
  if (rest.length === plainCards) {
    play.add({ type: "dealt", holdings: rest.map((seat) => ({ seat, role: plainRole.id })) });
  }
  const { stage } = play.state;
  const waiting = stage.name === "call" && stage.before && builtInRole(stage.before);
  if (waiting) wake(play, waiting);
  else if (role.call?.onlyToIdentify) callNext(play, role);
  else tellNews(play, role);
  return null;
}
