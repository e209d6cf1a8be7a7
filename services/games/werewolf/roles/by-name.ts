import { comparableName, findNamed } from "../../../engine/typed-name.ts";
import { builtInRoles } from "./index.ts";
import type { Role } from "./role.ts";

/** The built-in role that people call by this name. */
export function roleNamed(typed: string): Role | undefined {
  const wanted = comparableName(typed);
  const answersTo = ({ otherNames }: Role): boolean => {
    return otherNames?.split(" ").map(comparableName).includes(wanted) ?? false;
  };
  return findNamed(builtInRoles, typed) ?? builtInRoles.find(answersTo);
}
