import type { Seat } from "../../../contract.ts";
import type { RoleId } from "../../roles/role.ts";
import type { State } from "../../state.ts";
import { groupAt } from "../../table.ts";
import { god } from "./god.ts";
import { guard } from "./guard.ts";
import { hunter } from "./hunter.ts";
import { idiot } from "./idiot.ts";
import { seer } from "./seer.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";
import { werewolf } from "./werewolf.ts";
import { witch } from "./witch.ts";

const byRole: Readonly<Record<RoleId, Tactics>> = { seer, witch, hunter, idiot, guard };
const byGroup = { wolf: werewolf, god, villager };

/** A role with no tactics of its own, such as a custom one, is played as one of its group. */
export function tacticsOf(state: State, seat: Seat): Tactics {
  return byRole[state.roles[seat] ?? ""] ?? byGroup[groupAt(state, seat) ?? "villager"];
}
