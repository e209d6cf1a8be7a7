import { customId } from "../../../engine/typed-name.ts";
import type { Group, Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

/** A name and a group, with no skill. A wolf joins the pack; any other is called on its own. */
export function customRole(name: string, group: Group): Role {
  const [first = ""] = name;
  const role = {
    id: customId(name),
    group,
    name: { zh: name, en: name },
    initial: { zh: first, en: first },
  };
  if (group === "wolf") return { ...role, wakesWith: werewolf.id, explodes: true };
  return { ...role, call: { rank: () => 90, skills: [] } };
}
