import type { Seat } from "../../../../engine/contract.ts";
import { useOn } from "../../rules/skills/uses.ts";
import { isNight } from "../../rules/stage.ts";
import { pickSeveral } from "../by-aim.ts";
import type { BotContext } from "../context.ts";
import { threatenedMate } from "../tactics/mates.ts";
import { pack } from "../tactics/pack.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** A check or a poison meant for a wolf lands on a good seat, other than the pack's first choice. */
function reswap(bot: BotContext, seats: readonly Seat[]): Seat[] | null {
  const wolf = threatenedMate(bot, seats);
  const [, good] = pickSeveral(bot, bot.unspared(seats), 2, pack.enemy);
  return wolf === null || good === undefined ? null : [wolf, good];
}

export const wolfSorcerer: RoleTactics = {
  role: "wolf-sorcerer",
  skills: { reswap },
  /** A knife at the good seat would land on the wolf. */
  spares: (state) => (isNight(state) ? (useOn(state, "reswap", state.round)?.targets ?? []) : []),
};
