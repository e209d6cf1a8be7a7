import type { Seat } from "../../../../engine/contract.ts";
import { lastUse } from "../../rules/skills/uses.ts";
import { callTarget, takeSide } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import { loneWolf } from "../tactics/lone-wolf.ts";
import { villager } from "../tactics/villager.ts";
import type { RoleTactics } from "./role-tactics.ts";

function exile(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const model = lastUse(bot.state, "model")?.target;
  const withWolves = model !== undefined && bot.beliefs.suspicion(model) > 0.6;
  const others = targets.filter((seat) => seat !== model);
  return (withWolves ? loneWolf : villager).exile(bot, others);
}

/** He never votes against his model, and turns to the wolves once he takes the model for one. */
export const halfBlood: RoleTactics = {
  role: "half-blood",
  skills: { model: (bot, seats) => bot.trusted(seats) },
  plays: {
    claim: (bot) => takeSide(bot, () => bot.beliefs.seer) ?? callTarget(bot, exile),
    exile,
  },
};
