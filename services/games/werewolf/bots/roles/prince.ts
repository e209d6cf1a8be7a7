import type { Seat } from "../../../../engine/contract.ts";
import { leaders } from "../../rules/day/ballots.ts";
import { hint } from "../clues.ts";
import type { BotContext } from "../context.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** He stops a vote that is about to take himself, or a seat that he trusts. */
function voidVote(bot: BotContext): [] | null {
  const { ballots = [], extra } = bot.state.votes.at(-1) ?? {};
  const leading = leaders(ballots, extra);
  const isFriend = (seat: Seat): boolean => bot.beliefs.suspicion(seat) < 0.25;
  return leading.length > 0 && leading.every(isFriend) ? [] : null;
}

export const prince: RoleTactics = {
  role: "prince",
  skills: { "void-vote": voidVote },
  /** A god has staked his card on those whom the void vote would have taken. */
  evidence({ votes }) {
    const saved = votes.flatMap(({ voided, ballots, extra }) =>
      voided ? leaders(ballots, extra) : [],
    );
    return saved.map((seat) => hint(seat, 0.3));
  },
};
