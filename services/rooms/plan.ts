import { type ClubRole, isAtLeast } from "../clubs/club.ts";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";
import type { PlayableGame } from "../games/server-game.ts";
import { parseCommand } from "../matches/command-schemas.ts";
import type { Requester } from "../matches/rights.ts";
import { needsJudgeRole, untimedNeedsJudge } from "./refusals.ts";
import type { RoomPlan } from "./replies.ts";

export function roleToLead({ kind, settings }: RoomPlan): ClubRole {
  return settings.judged || kind === "official" ? "judge" : "member";
}

export function checkMayLead(plan: RoomPlan, host: Requester): void {
  if (!isAtLeast(host.role, roleToLead(plan))) throw needsJudgeRole();
}

function noSuchClock(name: string, known: readonly string[]): Rejection {
  const en = `This game's clocks are: ${known.join(", ")}.`;
  const cause = refusal("no-such-clock", en, `这个游戏的计时项有：${known.join("、")}。`);
  return new Rejection("invalid", cause, `settings.clocks.${name}`);
}

/** The plan as it is kept: checked, and with every clock written in. */
export function checkedPlan(playable: PlayableGame, plan: RoomPlan, host: Requester): RoomPlan {
  const { title, kind, together, settings } = plan;
  checkMayLead(plan, host);
  if (!settings.timed && !settings.judged) throw untimedNeedsJudge();
  const usual = playable.game.live.clocks;
  const unknown = Object.keys(settings.clocks).find((name) => !Object.hasOwn(usual, name));
  if (unknown !== undefined) throw noSuchClock(unknown, Object.keys(usual));
  const setUp = parseCommand(playable.commandSchema, plan.setUp, "setUp");
  const clocks = { ...usual, ...settings.clocks };
  return { setUp, title, kind, together, settings: { ...settings, clocks } };
}
