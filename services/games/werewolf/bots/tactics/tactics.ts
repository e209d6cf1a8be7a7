import type { Seat } from "../../../../engine/contract.ts";
import type { SkillId } from "../../roles/skill.ts";
import type { Command } from "../../rules/commands.ts";
import type { Claim } from "../../rules/state.ts";
import type { BotContext } from "../context.ts";

/** Picks one of the legal seats, or nobody. */
export type SeatPicker = (bot: BotContext, seats: readonly Seat[]) => Seat | null;

/** How one role is played. Most start from the villager's or the werewolf's, and change a part. */
export interface Tactics {
  /** Null uses no skill. */
  night(bot: BotContext): Command | null;
  stands(bot: BotContext): boolean;
  withdraws(bot: BotContext): boolean;
  /** The next thing to say. It must come to null once all has been said. */
  claim(bot: BotContext): Claim | null;
  explodes(bot: BotContext): boolean;
  readonly elect: SeatPicker;
  readonly exile: SeatPicker;
  readonly shot: SeatPicker;
  /** Whom to take along in an explosion. */
  readonly take?: SeatPicker;
  /** Asked in its own speech. */
  readonly duel?: SeatPicker;
  readonly heir: SeatPicker;
}

/** Null if the skill is not on offer, or `choose` finds nobody for it. */
export function useSkill(bot: BotContext, skill: SkillId, choose: SeatPicker): Command | null {
  const prompt = bot.view.prompts.find((each) => each.type === "act" && each.skill === skill);
  const target = prompt?.type === "act" ? choose(bot, prompt.targets) : null;
  return target === null ? null : { type: "act", skill, target };
}
