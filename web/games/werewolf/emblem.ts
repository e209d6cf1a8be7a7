import { builtInRole } from "../../../services/games/werewolf/roles/index.ts";

export function emblemOf(role: string): string {
  return builtInRole(role) ? `werewolf-${role}` : "custom";
}
