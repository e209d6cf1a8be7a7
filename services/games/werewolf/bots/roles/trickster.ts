import type { Seat } from "../../../../engine/contract.ts";
import { leaders } from "../../rules/day/ballots.ts";
import { useOn } from "../../rules/skills/uses.ts";
import { isNight } from "../../rules/stage.ts";
import { pickSeveral } from "../by-aim.ts";
import { hint } from "../clues.ts";
import type { BotContext } from "../context.ts";
import { exposedMate } from "../tactics/mates.ts";
import { pack } from "../tactics/pack.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** A vote on the pack's most suspected wolf then exiles a seat that the pack wants out. */
function trick(bot: BotContext, seats: readonly Seat[]): Seat[] | null {
  // Each number serves once, and on night 1 nobody is suspected yet.
  if (bot.state.round === 1) return null;
  const wolf = exposedMate(bot, seats);
  // The swap lapses if the good seat is knifed, so he leaves the pack its first choice.
  const [first, second] = pickSeveral(bot, bot.unspared(seats), 2, pack.enemy);
  const good = second ?? first;
  return wolf === null || good === undefined ? null : [wolf, good];
}

export const trickster: RoleTactics = {
  role: "trickster",
  skills: { trick },
  spares: (state) => (isNight(state) ? (useOn(state, "trick", state.round)?.targets ?? []) : []),
  /** Where another left than the one voted out, the swap saved a wolf. */
  evidence(state) {
    return state.deaths.flatMap(({ seat, cause, round }) => {
      const vote = state.votes.findLast((each) => each.round === round && each.poll === "exile");
      const [voted, tied] = cause === "exile" && vote ? leaders(vote.ballots, vote.extra) : [];
      const wasMoved = voted !== undefined && tied === undefined && voted !== seat;
      return wasMoved ? [hint(voted, 8), hint(seat, 0.2)] : [];
    });
  },
};
