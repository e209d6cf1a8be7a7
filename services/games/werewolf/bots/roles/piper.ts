import type { Seat } from "../../../../engine/contract.ts";
import { namedBy, usesOf } from "../../rules/skills/uses.ts";
import type { State } from "../../rules/state.ts";
import { pickSeveral } from "../by-aim.ts";
import { isProminent } from "../claims-heard.ts";
import { callTarget, takeSide } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import { villager } from "../tactics/villager.ts";
import type { RoleTactics } from "./role-tactics.ts";

function unenchanted(state: State, seats: readonly Seat[]): Seat[] {
  const enchanted = usesOf(state, "enchant").flatMap(namedBy);
  return seats.filter((seat) => !enchanted.includes(seat));
}

/** Those likeliest to last: neither the table's suspects nor the pack's prey. */
function survivor(bot: BotContext, seats: readonly Seat[]): Seat | null {
  return bot.best(seats, (seat) => {
    return -bot.beliefs.suspicion(seat) - (isProminent(bot.state, seat) ? 1 : 0);
  });
}

function exile(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return bot.suspect(unenchanted(bot.state, targets)) ?? villager.exile(bot, targets);
}

/** He passes for a villager, and votes against those whom he has still to enchant. */
export const piper: RoleTactics = {
  role: "piper",
  skills: { enchant: (bot, seats) => pickSeveral(bot, seats, 2, survivor) },
  plays: {
    claim: (bot) => takeSide(bot, () => bot.beliefs.seer) ?? callTarget(bot, exile),
    exile,
  },
};
