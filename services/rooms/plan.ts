import { type ClubRole, isAtLeast } from "../clubs/club.ts";
import type { PlayableGame } from "../games/server-game.ts";
import { parseCommand } from "../matches/command-schemas.ts";
import type { Requester } from "../matches/rights.ts";
import { checkClocks } from "./clocks.ts";
import { needsJudgeRole, untimedNeedsJudge } from "./refusals.ts";
import type { RoomPlan } from "./replies.ts";

export function roleToLead({ kind, settings }: RoomPlan): ClubRole {
  return settings.judged || kind === "official" ? "judge" : "member";
}

export function checkMayLead(plan: RoomPlan, host: Requester): void {
  if (!isAtLeast(host.role, roleToLead(plan))) throw needsJudgeRole();
}

/** The plan as it is kept: checked, and with every clock written in. */
export function checkedPlan(playable: PlayableGame, plan: RoomPlan, host: Requester): RoomPlan {
  const { title, kind, together, settings } = plan;
  checkMayLead(plan, host);
  if (!settings.timed && !settings.judged) throw untimedNeedsJudge();
  checkClocks(playable.game, settings.clocks, "settings.clocks");
  const setUp = parseCommand(playable.commandSchema, plan.setUp, "setUp");
  const clocks = { ...playable.game.live.clocks, ...settings.clocks };
  return { setUp, title, kind, together, settings: { ...settings, clocks } };
}
