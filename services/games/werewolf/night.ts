import type { Seat } from "../contract.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { awakeAt, cardsToIdentify, nightOrder } from "./calls.ts";
import type { CommandOf } from "./commands.ts";
import { unlessCards } from "./deal.ts";
import type { Play } from "./play.ts";
import { unlessEach, unlessLiving, unlessSeat } from "./refusals.ts";
import { plainRole, roleName } from "./roles/index.ts";
import type { Role, Skill } from "./roles/role.ts";
import type { Holding, State } from "./state.ts";
import { unidentified } from "./table.ts";
import { skillNames } from "./words/names.ts";

function tellNews(play: Play, role: Role): void {
  for (const seat of awakeAt(play.state, role.id)) {
    const news = role.call?.news?.(play.state, seat);
    if (news) play.add({ type: "told", seat, news });
  }
}

function callNext(play: Play, after: Role | null): void {
  const order = nightOrder(play.state);
  const later = order.slice(order.findIndex((role) => role.id === after?.id) + 1);
  const next = later.find((role) => {
    return !role.call?.onlyToIdentify || cardsToIdentify(play.state, role.id).length > 0;
  });
  if (!next) {
    play.moveOn({ name: "daybreak" });
    return;
  }
  play.moveOn({ name: "call", role: next.id });
  tellNews(play, next);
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
  tellNews(play, role);
  if (role.call?.onlyToIdentify) callNext(play, role);
  return null;
}

/** Why the role that is awake may not use `skill` on `target`. */
export function actFault(state: State, role: Role, skill: Skill, target: Seat): Refusal | null {
  const [seat] = awakeAt(state, role.id);
  if (seat === undefined) {
    // Only under `winRule: judge` does play outlast the pack, and then a custom role has the knife.
    if (skill.id === "knife") return unlessLiving(state, target);
    const { en, zh } = role.name;
    return refusal("role-is-out", `No ${en.toLowerCase()} is alive to act.`, `${zh}已经出局了。`);
  }
  return unlessLiving(state, target) ?? skill.forbids?.(state, seat, target) ?? null;
}

export function act(play: Play, role: Role, command: CommandOf<"act">): Refusal | null {
  const { state } = play;
  const { target } = command;
  const skill = role.call?.skills.find(({ id }) => id === command.skill);
  if (!skill) {
    const { en, zh } = skillNames[command.skill];
    return refusal(
      "not-their-skill",
      `The ${role.name.en.toLowerCase()} is awake, and has no ${en.toLowerCase()}.`,
      `现在睁眼的是${role.name.zh}，不能使用“${zh}”。`,
    );
  }
  const fault = actFault(state, role, skill, target);
  if (fault) return fault;
  const seats = awakeAt(state, role.id);
  const finding = skill.finds?.(state, target) ?? null;
  play.add({ type: "acted", act: { skill: skill.id, seats, target, finding } });
  callNext(play, role);
  return null;
}

export function passCall(play: Play, role: Role): null {
  const seats = awakeAt(play.state, role.id);
  if (seats.length > 0 && role.call?.skills.length) {
    play.add({ type: "passed", role: role.id, seats });
  }
  callNext(play, role);
  return null;
}
