import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { roleName } from "../../roles/index.ts";
import type { RoleId } from "../../roles/role.ts";
import type { Skill } from "../../roles/skill.ts";
import type { CommandOf } from "../commands.ts";
import { namesNoSeat, unlessEach, unlessLiving } from "../refusals.ts";
import { inOrder, living } from "../seats.ts";
import { seatCountOf } from "../skills/index.ts";
import type { State } from "../state.ts";
import { callFault } from "./call-fault.ts";
import { awakeAt, type NightCall } from "./calls.ts";
import { knifeFault, selfKnifeFault } from "./knife.ts";

// What those who are awake may name.

function seatFault(state: State, skill: Skill, user: Seat, target: Seat): Refusal | null {
  const asKnife = skill.kind === "knife" ? knifeFault(state, target) : null;
  return asKnife ?? unlessLiving(state, target) ?? skill.forbids?.(state, user, target) ?? null;
}

/** Why a seat that may be named would only make it no kill. */
export function attemptFault(state: State, skill: Skill, target: Seat): Refusal | null {
  return skill.kind === "knife" ? selfKnifeFault(state, target) : null;
}

function userAt(state: State, call: NightCall): Seat {
  return awakeAt(state, call)[0] ?? 0;
}

/** The seats that its user is offered. Some may be only attempts. */
export function nameableBy(state: State, call: NightCall, skill: Skill): Seat[] {
  if (seatCountOf(skill).most === 0 || callFault(state, call)) return [];
  const user = userAt(state, call);
  return living(state).filter((seat) => !seatFault(state, skill, user, seat));
}

export function targetsOf(state: State, call: NightCall, skill: Skill): Seat[] {
  return nameableBy(state, call, skill).filter((seat) => !attemptFault(state, skill, seat));
}

export function cardsFor(state: State, skill: Skill): RoleId[] {
  return [...new Set(skill.cards?.(state))].filter((card) => !skill.forbidsCard?.(state, card));
}

export function isUsable(state: State, call: NightCall, skill: Skill): boolean {
  const { least } = seatCountOf(skill);
  if (least > 0) return nameableBy(state, call, skill).length >= least;
  const user = userAt(state, call);
  if (callFault(state, call) || skill.forbids?.(state, user, user)) return false;
  return !skill.cards || cardsFor(state, skill).length > 0;
}

/** A skill that those who are awake have to use, if there is one. */
export function owedSkill(state: State, call: NightCall): Skill | undefined {
  return call.skills.find((skill) => skill.forbidsPass?.(state) && isUsable(state, call, skill));
}

export function seatsNamed({ target, targets }: CommandOf<"act">): Seat[] {
  return inOrder([...(target === undefined ? [] : [target]), ...(targets ?? [])]);
}

function countFault(skill: Skill, named: number): Refusal | null {
  const { least, most } = seatCountOf(skill);
  if (named >= least && named <= most) return null;
  const { en, zh } = skill.name;
  if (most === 0) return namesNoSeat(skill.name);
  const span =
    least === most
      ? { en: most, zh: most }
      : { en: `${least} to ${most}`, zh: `${least} 至 ${most}` };
  return refusal(
    "seat-count",
    `The skill “${en}” names ${span.en} ${most === 1 ? "seat" : "seats"}, not ${named}.`,
    `“${zh}”须选 ${span.zh} 个座位，现在是 ${named} 个。`,
  );
}

function cardFault(state: State, skill: Skill, card: RoleId | undefined): Refusal | null {
  const { en, zh } = skill.name;
  if (!skill.cards) {
    if (card === undefined) return null;
    return refusal("no-card", `The skill “${en}” names no card.`, `“${zh}”不需要选牌。`);
  }
  if (card === undefined)
    return refusal("card-needed", "Say which card is taken.", "请选择一张牌。");
  if (skill.cards(state).includes(card)) return skill.forbidsCard?.(state, card) ?? null;
  const name = roleName(card);
  return refusal("not-spare", `No spare card is “${name.en}”.`, `底牌里没有${name.zh}。`);
}

/** Why those who are awake may not make this choice. An attempt is no fault here. */
export function choiceFault(
  state: State,
  call: NightCall,
  skill: Skill,
  command: CommandOf<"act">,
): Refusal | null {
  const seats = seatsNamed(command);
  const user = userAt(state, call);
  const fault =
    callFault(state, call) ??
    countFault(skill, seats.length) ??
    cardFault(state, skill, command.card);
  if (fault) return fault;
  if (seats.length === 0) return skill.forbids?.(state, user, user) ?? null;
  return unlessEach(state, seats, (_, target) => seatFault(state, skill, user, target));
}
