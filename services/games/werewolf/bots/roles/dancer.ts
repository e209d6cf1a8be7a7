import type { Seat } from "../../../../engine/contract.ts";
import { namedBy, usesOf } from "../../rules/skills/uses.ts";
import { pickSeveral } from "../by-aim.ts";
import { diedOn, type JointEvidence } from "../clues.ts";
import type { BotContext } from "../context.ts";
import { villager } from "../tactics/villager.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** Among two good seats, a suspect dies if it is a wolf, and is cleared if not. */
function dance(bot: BotContext, seats: readonly Seat[]): Seat[] | null {
  const suspect = bot.suspect(bot.unspared(seats));
  if (suspect === null) return null;
  const herself = seats.filter((seat) => seat === bot.seat);
  const others = seats.filter((seat) => seat !== suspect);
  const partners = pickSeveral(bot, others, 2 - herself.length, villager.friend);
  return [suspect, ...herself, ...partners];
}

/** A mask can save the odd one out, and other skills can kill the rest. */
function result(seats: readonly Seat[], died: readonly Seat[]): JointEvidence {
  const dead = seats.filter((seat) => died.includes(seat));
  return {
    seats,
    fit(wolves) {
      const good = seats.filter((seat) => !wolves.includes(seat));
      const [odd] = [wolves, good].find((side) => side.length === 1) ?? [];
      const unexplained = dead.filter((seat) => seat !== odd).length;
      const wasSaved = odd !== undefined && !dead.includes(odd);
      return 0.15 ** unexplained * (wasSaved ? 0.2 : 1);
    },
  };
}

export const dancer: RoleTactics = {
  role: "dancer",
  skills: { dance },
  jointEvidence(state) {
    return usesOf(state, "dance").flatMap((act) => {
      const died = diedOn(state, act.round);
      return died ? result(namedBy(act), died) : [];
    });
  },
};
