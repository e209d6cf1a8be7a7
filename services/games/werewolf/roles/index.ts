import type { Seat } from "../../../engine/contract.ts";
import type { Wording } from "../../../engine/wording.ts";
import { cardAt } from "../rules/seats.ts";
import type { Card, State } from "../rules/state.ts";
import { awakenedGargoyle } from "./awakened-gargoyle.ts";
import { bear } from "./bear.ts";
import { bloodMoon } from "./blood-moon.ts";
import { crow } from "./crow.ts";
import { cupid } from "./cupid.ts";
import { customRole } from "./custom.ts";
import { placeOf } from "./custom-rule.ts";
import { dancer } from "./dancer.ts";
import { debater } from "./debater.ts";
import { demonHunter } from "./demon-hunter.ts";
import { detective } from "./detective.ts";
import { dreamer } from "./dreamer.ts";
import { eclipseQueen } from "./eclipse-queen.ts";
import { evilKnight } from "./evil-knight.ts";
import { gargoyle } from "./gargoyle.ts";
import { ghostBride } from "./ghost-bride.ts";
import { gravekeeper } from "./gravekeeper.ts";
import { guard } from "./guard.ts";
import { halfBlood } from "./half-blood.ts";
import { hiddenWolf } from "./hidden-wolf.ts";
import { hunter } from "./hunter.ts";
import { idiot } from "./idiot.ts";
import { knight } from "./knight.ts";
import { magician } from "./magician.ts";
import { maskedMan } from "./masked-man.ts";
import { masquerader } from "./masquerader.ts";
import { mechanicalWolf } from "./mechanical-wolf.ts";
import { nightmare } from "./nightmare.ts";
import { phantomKing } from "./phantom-king.ts";
import { piper } from "./piper.ts";
import { poisoner } from "./poisoner.ts";
import { policeDog } from "./police-dog.ts";
import { prince } from "./prince.ts";
import { psychic } from "./psychic.ts";
import { pureMaiden } from "./pure-maiden.ts";
import type { Role, RoleId } from "./role.ts";
import { seer } from "./seer.ts";
import { silencer } from "./silencer.ts";
import { thief } from "./thief.ts";
import { treasureMaster } from "./treasure-master.ts";
import { trickster } from "./trickster.ts";
import { villager } from "./villager.ts";
import { warden } from "./warden.ts";
import { werewolf } from "./werewolf.ts";
import { whiteWolfKing } from "./white-wolf-king.ts";
import { wildChild } from "./wild-child.ts";
import { witch } from "./witch.ts";
import { wolfBeauty } from "./wolf-beauty.ts";
import { wolfKing } from "./wolf-king.ts";
import { wolfSorcerer } from "./wolf-sorcerer.ts";
import { wolfWitch } from "./wolf-witch.ts";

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
  dancer,
  masquerader,
  poisoner,
  maskedMan,
  treasureMaster,
  magician,
  trickster,
  prince,
  warden,
  demonHunter,
  bloodMoon,
  detective,
  policeDog,
  phantomKing,
  silencer,
  debater,
  wolfSorcerer,
  cupid,
  thief,
  bear,
  evilKnight,
  wildChild,
  piper,
  ghostBride,
  pureMaiden,
  wolfWitch,
  eclipseQueen,
  awakenedGargoyle,
];

const byId = new Map(builtInRoles.map((role) => [role.id, role]));

/** The role of every seat that no call on night 1 has identified. */
export const plainRole: Role = villager;

export function builtInRole(id: RoleId): Role | undefined {
  return byId.get(id);
}

const customRoles = new WeakMap<object, Role>();

export function roleOf(card: Omit<Card, "count">): Role {
  const known = builtInRole(card.role) ?? customRoles.get(card);
  if (known) return known;
  const role = customRole(card, builtInRole(placeOf(card.rule)));
  customRoles.set(card, role);
  return role;
}

/** Undefined while the seat's card is not known. */
export function roleAt(state: State, seat: Seat): Role | undefined {
  const card = cardAt(state, seat);
  return card && roleOf(card);
}

export function roleName(id: RoleId): Wording {
  return roleOf({ role: id, group: "villager" }).name;
}
