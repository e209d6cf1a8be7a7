import type { Seat } from "../../../engine/contract.ts";
import { customName } from "../../../engine/typed-name.ts";
import type { Wording } from "../../../engine/wording.ts";
import { cardAt } from "../rules/seats.ts";
import type { Card, State } from "../rules/state.ts";
import { crow } from "./crow.ts";
import { customRole } from "./custom.ts";
import { dreamer } from "./dreamer.ts";
import { gargoyle } from "./gargoyle.ts";
import { gravekeeper } from "./gravekeeper.ts";
import { guard } from "./guard.ts";
import { halfBlood } from "./half-blood.ts";
import { hiddenWolf } from "./hidden-wolf.ts";
import { hunter } from "./hunter.ts";
import { idiot } from "./idiot.ts";
import { knight } from "./knight.ts";
import { mechanicalWolf } from "./mechanical-wolf.ts";
import { nightmare } from "./nightmare.ts";
import { psychic } from "./psychic.ts";
import type { Role, RoleId } from "./role.ts";
import { seer } from "./seer.ts";
import { villager } from "./villager.ts";
import { werewolf } from "./werewolf.ts";
import { whiteWolfKing } from "./white-wolf-king.ts";
import { witch } from "./witch.ts";
import { wolfBeauty } from "./wolf-beauty.ts";
import { wolfKing } from "./wolf-king.ts";

/** In the order in which a board lists them. A board's key follows it, so add only at the end. */
export const builtInRoles: readonly Role[] = [
  werewolf,
  villager,
  seer,
  witch,
  hunter,
  idiot,
  guard,
  wolfKing,
  whiteWolfKing,
  knight,
  wolfBeauty,
  gargoyle,
  gravekeeper,
  dreamer,
  nightmare,
  hiddenWolf,
  crow,
  halfBlood,
  psychic,
  mechanicalWolf,
];

const byId = new Map(builtInRoles.map((role) => [role.id, role]));

/** The role of every seat that no call on night 1 has identified. */
export const plainRole: Role = villager;

export function builtInRole(id: RoleId): Role | undefined {
  return byId.get(id);
}

export function roleOf(card: Pick<Card, "role" | "group">): Role {
  return builtInRole(card.role) ?? customRole(customName(card.role) ?? card.role, card.group);
}

/** Undefined while the seat's card is not known. */
export function roleAt(state: State, seat: Seat): Role | undefined {
  const card = cardAt(state, seat);
  return card && roleOf(card);
}

export function roleName(id: RoleId): Wording {
  return roleOf({ role: id, group: "villager" }).name;
}
