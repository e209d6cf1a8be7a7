import { comparableName } from "../../../engine/typed-name.ts";
import { builtInRoles } from "./index.ts";
import type { Role } from "./role.ts";

/** Those of version 0.1.0. A stored result may use the name of any later one for a club's own role. */
export const firstRoles: readonly Role[] = builtInRoles.slice(0, 20);

export function namesOf({ name, otherNames }: Role): string[] {
  return [name.zh, name.en, ...(otherNames?.split(" ") ?? [])];
}

const byName = new Map(
  builtInRoles.flatMap((role) => namesOf(role).map((name) => [comparableName(name), role])),
);

/** The built-in role that people call by this name. */
export function roleNamed(typed: string): Role | undefined {
  return byName.get(comparableName(typed));
}

export function firstRoleNamed(typed: string): Role | undefined {
  const role = roleNamed(typed);
  return role && firstRoles.includes(role) ? role : undefined;
}
