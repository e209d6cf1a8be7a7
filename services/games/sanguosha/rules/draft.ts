import type { Seat } from "../../../engine/contract.ts";
import { playerAt } from "./seats.ts";
import type { PlayerState, State } from "./state.ts";

// Every viewer folds every fact, so these copies name their fields: a spread is many times slower.

/** A fresh copy, which may be changed until it is handed on. */
export type Mutable<Value> = { -readonly [Field in keyof Value]: Value[Field] };

export function draftOf(state: State): Mutable<State> {
  return {
    options: state.options,
    physical: state.physical,
    players: state.players,
    pile: state.pile,
    discard: state.discard,
    table: state.table,
    reshuffles: state.reshuffles,
    round: state.round,
    turn: state.turn,
    phase: state.phase,
    asking: state.asking,
    log: state.log,
    deeds: state.deeds,
    deaths: state.deaths,
    ending: state.ending,
  };
}

/** Puts a copy of a player in the draft, and gives it to be changed. */
export function draftPlayer(draft: Mutable<State>, at: Seat): Mutable<PlayerState> {
  const { seat, identity, general, hp, maxHp, alive, hand, equipment, judgement } = playerAt(
    draft,
    at,
  );
  const player = { seat, identity, general, hp, maxHp, alive, hand, equipment, judgement };
  const players = draft.players.slice();
  players[seat - 1] = player;
  draft.players = players;
  return player;
}
