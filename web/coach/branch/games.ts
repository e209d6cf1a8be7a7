import type { ComponentType } from "react";
import type { FullMatch } from "../../../services/matches/replies.ts";
import { onDemand } from "../../games/on-demand.tsx";

/** Each game's table for a branch, by the game's id. */
export const branchTables: Readonly<Record<string, ComponentType<{ match: FullMatch }>>> = {
  werewolf: onDemand(async () => (await import("./werewolf/table.tsx")).WerewolfBranch),
  sanguosha: onDemand(async () => (await import("./sanguosha/table.tsx")).SanguoshaBranch),
};
