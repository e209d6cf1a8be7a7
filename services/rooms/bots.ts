import { createHash } from "node:crypto";
import type { Bot } from "../engine/bots/bot.ts";
import type { Context, Seat } from "../engine/contract.ts";
import { type Dice, seededDice } from "../engine/dice.ts";
import { movesPerWait } from "../engine/live/answer.ts";
import { botsIdPrefix } from "../engine/live/bot-moves.ts";
import { deadlineOf } from "../engine/live/clock.ts";
import type { LiveState } from "../engine/live/state.ts";
import { turnFor } from "../engine/live/turn.ts";
import type { MatchMove } from "../matches/decide.ts";
import type { Match } from "../matches/match.ts";
import type { Feeds } from "./feeds.ts";

/** Slow enough for people to follow what a bot does. */
const pace = { usualSeconds: 1.5, msEachSeat: 20 };

/** When a bot next gets to answer. It depends on nothing that the bot knows. */
export function botTime(live: LiveState, seat: Seat): number {
  if (!live.settings.pauses) return 0;
  const moves = live.window.moves[seat] ?? 0;
  const eachMove = (live.window.wait?.botSeconds ?? pace.usualSeconds) * 1000;
  const ready = live.window.openedAt + (moves + 1) * eachMove + seat * pace.msEachSeat;
  return Math.min(ready, deadlineOf(live) ?? ready);
}

/** The same on every server and for every asking of one prompt, and unknown to the players. */
function diceFor(match: Match, seat: Seat, promptId: string): Dice {
  const digest = createHash("sha256").update(`${match.screenKey} ${seat} ${promptId}`).digest();
  return seededDice(digest.readUInt32BE());
}

/** What the seat's bot would do now, from that seat's view alone. */
export function botMove(
  bot: Bot,
  match: Match,
  feeds: Feeds,
  seat: Seat,
  context: Context,
): MatchMove | null {
  const { game } = match;
  const { live, state, length } = match.feed.record;
  if (!live || (live.window.moves[seat] ?? 0) >= movesPerWait) return null;
  const { askings, answers } = turnFor(game, state, live, seat);
  const [asking] = askings;
  if (!asking) return null;
  const view = { seat, knowledge: feeds.knowledgeOf(seat), prompts: asking.prompts, answers };
  const command = bot.answer(view, diceFor(match, seat, asking.id));
  if (!command) return null;
  const id = `${botsIdPrefix}${length}`;
  const move = { submission: { id, prompt: asking.id, command }, actor: { seat } };
  // A bot that errs loses its turn, and does not hold up the table.
  const taken = game.live.take(state, seat, command, context);
  if (!taken.ok) return null;
  return taken.held || game.decide(state, taken.played ?? command, context).ok ? move : null;
}
