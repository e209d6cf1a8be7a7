import type { Seat } from "../../../../engine/contract.ts";
import type { RoleId } from "../../roles/role.ts";
import { groupAt } from "../../rules/seats.ts";
import type { State } from "../../rules/state.ts";
import { crow, dreamer, god, guard, hunter, idiot, knight, witch } from "./gods.ts";
import { halfBlood } from "./half-blood.ts";
import { loneWolf, mechanicalWolf } from "./lone-wolves.ts";
import { whiteWolfKing, wolfBeauty, wolfKing } from "./pack-wolves.ts";
import { seer } from "./seer.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";
import { werewolf } from "./werewolf.ts";

const byRole: Readonly<Record<RoleId, Tactics>> = {
  seer,
  witch,
  hunter,
  idiot,
  guard,
  "wolf-king": wolfKing,
  "white-wolf-king": whiteWolfKing,
  knight,
  "wolf-beauty": wolfBeauty,
  gargoyle: loneWolf,
  dreamer,
  crow,
  "half-blood": halfBlood,
  "mechanical-wolf": mechanicalWolf,
  "hidden-wolf": loneWolf,
  psychic: seer,
};
const byGroup = { wolf: werewolf, god, villager, third: villager };

/** A role with no tactics of its own, such as a custom one, is played as one of its group. */
export function tacticsOf(state: State, seat: Seat): Tactics {
  return byRole[state.roles[seat] ?? ""] ?? byGroup[groupAt(state, seat) ?? "villager"];
}
