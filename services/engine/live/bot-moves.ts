import type { MatchEvent } from "../history/events.ts";
import type { MatchRecord } from "../history/record.ts";

/** Starts the id of each event that a room's bot makes. Logs are read by it, so it never changes. */
export const botsIdPrefix = "bot-";

/** Only an account chooses an event's whole id, so a phone cannot pass for a bot. */
function isBotsMove({ id, actor }: Pick<MatchEvent, "id" | "actor">): boolean {
  return actor.seat !== undefined && !actor.account && id.startsWith(botsIdPrefix);
}

/**
 * Marks the match once a bot has moved. Anyone may read the mark, so for a secret move it waits
 * until live play ends: it would tell that the bot's seat has something to do at night.
 */
export function markBots<State, Command, Fact>(
  { live }: MatchRecord<State, Command, Fact>,
  event: Pick<MatchEvent, "id" | "actor">,
  after: MatchRecord<State, Command, Fact>,
): MatchRecord<State, Command, Fact> {
  if (!live || after.bots) return after;
  const moved = isBotsMove(event);
  if (!after.live) return { ...after, bots: moved || live.botMovedInSecret };
  if (!moved) return after;
  if (!live.window.wait?.fixed) return { ...after, bots: true };
  return { ...after, live: { ...after.live, botMovedInSecret: true } };
}
