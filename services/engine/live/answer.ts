import type { Context, Game, Seat, Typed } from "../contract.ts";
import type { Actor } from "../history/events.ts";
import type { MatchRecord } from "../history/record.ts";
import { type Accepted, submit } from "../history/submit.ts";
import { type Refused, refuse } from "../refusal.ts";
import * as refusals from "./refusals.ts";
import { heldBy, promptIdOf } from "./state.ts";

/**
 * How many choices a seat may make in one wait and, counted apart, how many lines and claims it may
 * send. An answer that ends the wait always fits.
 */
export const movesPerWait = 20;

interface SeatAnswer<Command = Typed> {
  readonly id: string;
  readonly prompt: string;
  readonly command: Command;
}

/** A seat's way into the match. The sender is its player, its bot, or the judge on its behalf. */
export function submitAnswer<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  { id, prompt, command }: SeatAnswer<Command>,
  sender: Context & { readonly actor: Actor & { readonly seat: Seat } },
): Accepted<State, Command, Fact> | Refused {
  const { live } = record;
  const { seat, account } = sender.actor;
  if (!live) return refuse(refusals.notLive);
  if (prompt !== promptIdOf(live.window, seat)) return refuse(refusals.tooLate);
  if (live.pause && !account) return refuse(refusals.paused);
  if (heldBy(live.window, seat)?.final) return refuse(refusals.notAsked);

  const taken = game.live.take(record.state, seat, command, sender);
  if (!taken.ok) return taken;
  const move = taken.held ? ({ type: "hold", seat, command } as const) : (taken.played ?? command);
  const accepted = submit(game, record, { id, command: move }, sender);
  if (!accepted.ok || accepted.record.live?.window.n !== live.window.n) return accepted;
  const choices = live.window.choices[seat] ?? 0;
  const lines = (live.window.moves[seat] ?? 0) - choices;
  if ((taken.held ? choices : lines) < movesPerWait) return accepted;
  return refuse((taken.held ? refusals.tooManyChoices : refusals.tooManyLines)(movesPerWait));
}
