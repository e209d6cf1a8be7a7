import type { Context, Game, Typed } from "../contract.ts";
import { heldBy, type LiveState } from "./state.ts";

/** When the clock on the table runs out. Null if there is none. It takes no account of a pause. */
export function deadlineOf({ settings, window }: LiveState<unknown, unknown>): number | null {
  if (!window.wait || !(settings.timed || window.wait.passing)) return null;
  return window.openedAt + (window.wait.seconds + window.addedSeconds) * 1000;
}

/** When the server is to end the wait, unless something happens first. */
export function closingTime(live: LiveState<unknown, unknown>): number | null {
  const { window, settings } = live;
  const { wait } = window;
  if (!wait || live.pause) return null;
  const deadline = deadlineOf(live);
  if (!wait.awaited.every((seat) => heldBy(window, seat))) return deadline;
  if (!settings.pauses) return window.heldAt;
  if (wait.fixed || wait.awaited.length === 0) return deadline;
  const grace = (wait.mendable ? settings.graceSeconds : wait.grace) ?? 0;
  return Math.min(window.heldAt + grace * 1000, deadline ?? Infinity);
}

/** The step that ends the wait now. A ruling may have voided some answers since they were held. */
export function closingCommand<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  state: State,
  { window }: LiveState<Command, Fact>,
  context: Context,
): Command {
  const standing = window.held.filter(({ seat, command }) => {
    return game.live.take(state, seat, command, context).ok;
  });
  return game.live.close(state, standing, context.dice);
}
