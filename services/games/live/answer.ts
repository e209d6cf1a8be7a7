import type { Context, Game, Seat, Typed } from "../contract.ts";
import type { Actor } from "../record/events.ts";
import type { MatchRecord } from "../record/record.ts";
import { type Accepted, submit } from "../record/submit.ts";
import { type Refused, refuse } from "../refusal.ts";
import * as refusals from "./refusals.ts";
import { heldBy, promptIdOf } from "./state.ts";

/** How many answers a seat may give in one wait. Its first, and one that ends the wait, always fit. */
export const movesPerWait = 20;

export interface Answer<Command = Typed> {
  readonly id: string;
  readonly prompt: string;
  readonly command: Command;
}

/** A seat's way into the match. The sender is its player, its bot, or the judge on its behalf. */
export function submitAnswer<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  record: MatchRecord<State, Command, Fact>,
  { id, prompt, command }: Answer<Command>,
  sender: Context & { readonly actor: Actor & { readonly seat: Seat } },
): Accepted<State, Command, Fact> | Refused {
  const { live } = record;
  const { seat, account } = sender.actor;
  if (!live) return refuse(refusals.notLive);
  if (prompt !== promptIdOf(live.window, seat)) return refuse(refusals.tooLate);
  if (live.pause && !account) return refuse(refusals.paused);
  const earlier = heldBy(live.window, seat);
  if (earlier?.final) return refuse(refusals.notAsked);

  const taken = game.live.take(record.state, seat, command, sender);
  if (!taken.ok) return taken;
  const move = taken.held ? ({ type: "hold", seat, command } as const) : command;
  const accepted = submit(game, record, { id, command: move }, sender);
  if (!accepted.ok || (live.window.moves[seat] ?? 0) < movesPerWait) return accepted;
  const needed = taken.held ? !earlier : accepted.record.live?.window.n !== live.window.n;
  return needed ? accepted : refuse(refusals.tooManyMoves(movesPerWait));
}
