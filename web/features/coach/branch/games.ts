import type { ComponentType } from "react";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { onDemand } from "../../../shared/ui/on-demand.tsx";

/** Each game's table for a branch, by the game's id. */
export const branchTables: Readonly<Record<string, ComponentType<{ match: FullMatch }>>> = {
  werewolf: onDemand(
    async () => (await import("../../../games/werewolf/coach/branch/table.tsx")).WerewolfBranch,
  ),
  sanguosha: onDemand(
    async () => (await import("../../../games/sanguosha/coach/branch/table.tsx")).SanguoshaBranch,
  ),
};
