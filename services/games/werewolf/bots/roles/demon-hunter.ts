import type { Seat } from "../../../../engine/contract.ts";
import { usesOf } from "../../rules/skills/uses.ts";
import { claimedRole } from "../claims-heard.ts";
import { diedOn, hint } from "../clues.ts";
import type { BotContext } from "../context.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** A wrong hunt kills him, so he waits until he is sure enough: less so once the pack knows him. */
function hunt(bot: BotContext, seats: readonly Seat[]): Seat | null {
  return bot.suspect(seats, claimedRole(bot.state, bot.seat) === null ? 0.65 : 0.5);
}

export const demonHunter: RoleTactics = {
  role: "demon-hunter",
  skills: { hunt },
  evidence(state) {
    return usesOf(state, "hunt").flatMap(({ round, target, seats }) => {
      const died = diedOn(state, round);
      if (!died) return [];
      if (!died.includes(target)) return hint(target, 0.05);
      return seats.some((seat) => died.includes(seat)) ? [] : hint(target, 100);
    });
  },
};
