import type { Seat } from "../../../../engine/contract.ts";
import type { Text } from "../../../../engine/text.ts";
import { roleAt } from "../../roles/index.ts";
import { type Group, type Side, sideOf } from "../../roles/role.ts";
import type { Play } from "../play.ts";
import { allSeats, groupAt, holdingsOf, inOrder, living } from "../seats.ts";
import type { State, Winner } from "../state.ts";

/** The winner by the rules, if there is one. A death counts before it is announced. */
export function verdict(state: State): Side | null {
  const { winRule } = state.rules;
  if (winRule === "judge") return null;
  const left = living(state).filter((seat) => !state.doomed?.some((fate) => fate.seat === seat));
  const remains = (group: Group): boolean => left.some((seat) => groupAt(state, seat) === group);
  const wipedOut = (group: Group): boolean => {
    return state.board.some((card) => card.group === group) && !remains(group);
  };
  const wolvesWin =
    winRule === "side"
      ? wipedOut("god") || wipedOut("villager")
      : !remains("god") && !remains("villager");
  // When both sides' conditions hold, the knife came first (狼刀在先).
  if (wolvesWin) return "wolves";
  return remains("wolf") ? null : "good";
}

/** The side that a seat wins with, which is not always its group's. */
export function sideAt(state: State, seat: Seat): Side | undefined {
  const group = groupAt(state, roleAt(state, seat)?.sidesWith?.(state) ?? seat);
  return group && sideOf(group);
}

function seatsOn(state: State, side: Side): Seat[] {
  return allSeats(state).filter((seat) => sideAt(state, seat) === side);
}

/** `others` are the winners when neither side is. */
export function end(
  play: Play,
  winner: Winner,
  called: Text | null,
  others: readonly Seat[],
): void {
  const { state } = play;
  if (state.doomed) play.add({ type: "died", time: "night", fates: state.doomed });
  const winners = winner === "other" ? inOrder(others) : seatsOn(state, winner);
  play.add({ type: "ended", ending: { winner, winners, called }, holdings: holdingsOf(state) });
}

export function endIfDecided(play: Play): boolean {
  const winner = verdict(play.state);
  if (winner) end(play, winner, null, []);
  return winner !== null;
}
