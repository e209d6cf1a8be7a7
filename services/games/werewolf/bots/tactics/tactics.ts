import type { Seat } from "../../../../engine/contract.ts";
import type { SkillId } from "../../roles/skill.ts";
import type { Claim } from "../../rules/state.ts";
import type { BotContext } from "../context.ts";
import type { Named } from "../offers.ts";

/** Picks one of the legal seats, or nobody. */
export type SeatPicker = (bot: BotContext, seats: readonly Seat[]) => Seat | null;

/** What to name with a skill, of the legal seats. Null leaves it unused. */
type SkillTactic = (bot: BotContext, seats: readonly Seat[]) => Named | null;

export type SkillTactics = Readonly<Record<SkillId, SkillTactic>>;

/** How the seats of one group are played. A role's own tactics may change a part. */
export interface Tactics {
  /** Whom to name with a skill of that aim. */
  readonly enemy: SeatPicker;
  readonly friend: SeatPicker;
  readonly unknown: SeatPicker;
  /** The same for a skill that kills, which is better left unused than used on a friend. */
  readonly strike: SeatPicker;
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
