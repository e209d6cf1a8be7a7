import type { Group, Role, RoleId } from "./role.ts";
import { werewolf } from "./werewolf.ts";

// The prefix keeps a club's own role apart from a built-in one that later takes the same name.
const prefix = "custom:";

export function customRoleId(name: string): RoleId {
  return `${prefix}${name}`;
}

/** Null for a built-in role. */
export function customName(id: RoleId): string | null {
  return id.startsWith(prefix) ? id.slice(prefix.length) : null;
}

/** A name and a group, with no skill. A wolf joins the pack; any other is called on its own. */
export function customRole(name: string, group: Group): Role {
  const [first = ""] = name;
  const role = {
    id: customRoleId(name),
    group,
    name: { zh: name, en: name },
    initial: { zh: first, en: first },
  };
  if (group === "wolf") return { ...role, wakesWith: werewolf.id, explodes: true };
  return { ...role, call: { rank: () => 90, skills: [] } };
}
