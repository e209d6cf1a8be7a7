import type { Seat } from "../../../../engine/contract.ts";
import type { Text } from "../../../../engine/text.ts";
import type { Fact } from "../facts.ts";
import type { Flow, Play } from "../flows/play.ts";
import { type Identity, sideOf } from "../options.ts";
import type { State, Winner } from "../state.ts";

/** The winner by the rules, if there is one. */
export function verdict({ players }: State): Winner | null {
  return verdictOf(players.filter((player) => player.alive).map((player) => player.identity));
}

export function verdictOf(living: readonly (Identity | null)[]): Winner | null {
  if (!living.includes("lord")) {
    return living.length === 1 && living[0] === "usurper" ? "usurper" : "outlaw";
  }
  return living.includes("outlaw") || living.includes("usurper") ? null : "lord";
}

/** The dead win with their side, but for a Usurper. */
export function winnersOf({ players }: State, winner: Winner): Seat[] {
  const side = players.filter(({ identity }) => identity !== null && sideOf(identity) === winner);
  return side.filter(({ alive }) => alive || winner !== "usurper").map(({ seat }) => seat);
}

export function endingFact(
  state: State,
  winner: Winner,
  called: Text | null = null,
  winners: readonly Seat[] = winnersOf(state, winner),
): Fact {
  const holdings = state.players.flatMap(({ seat, identity }) =>
    identity ? { seat, identity } : [],
  );
  return { type: "ended", ending: { winner, winners, called }, holdings };
}

/** Stops everything at once: this flow is never resumed. */
export function* endAs(play: Play, winner: Winner): Flow {
  play.add(endingFact(play.state, winner));
  yield null;
}
