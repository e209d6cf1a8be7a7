import type { Seat } from "../../../../engine/contract.ts";
import type { Text } from "../../../../engine/text.ts";
import { roleAt } from "../../roles/index.ts";
import { type Group, sideOf } from "../../roles/role.ts";
import { rolesAt, rolesHaving } from "../abilities.ts";
import type { Play } from "../play.ts";
import { allSeats, cardAt, groupAt, holdingsOf, isWolf, living } from "../seats.ts";
import type { State, Winner } from "../state.ts";

export interface Verdict {
  readonly winner: Winner;
  /** The winners, where neither wolves nor good are. */
  readonly others: readonly Seat[];
}

/** A death counts before it is announced, unless it is delayed. */
function seatsLeft(state: State): Seat[] {
  return living(state).filter((seat) => !state.doomed?.some((fate) => fate.seat === seat));
}

/** The seats of each side that has been made during the match. They count in no group. */
export function thirdSides(state: State): (readonly Seat[])[] {
  const sides = rolesHaving(state, "thirdSide").map((role) => role.thirdSide?.(state) ?? []);
  return sides.filter((side) => side.length > 0);
}

/** `before` is the state at the check before this. */
function sideThatWins(state: State, left: readonly Seat[], before: State): Winner | null {
  const remains = (group: Group): boolean => left.some((seat) => groupAt(state, seat) === group);
  const wipedOut = (group: Group): boolean => {
    return allSeats(state).some((seat) => cardAt(state, seat)?.group === group) && !remains(group);
  };
  const isMet =
    state.rules.winRule === "side"
      ? wipedOut("god") || wipedOut("villager")
      : !remains("god") && !remains("villager");
  // When both sides' conditions hold, the knife came first (狼刀在先), unless a third side outlived the wolves.
  const thirds = thirdSides(state).flat();
  const hadWolves = seatsLeft(before).some((seat) => isWolf(state, seat) && !thirds.includes(seat));
  if (isMet && (hadWolves || thirds.length === 0)) return "wolves";
  return remains("wolf") ? null : "good";
}

/** The winner by the rules, if there is one. */
export function verdict(state: State, before = state): Verdict | null {
  if (state.rules.winRule === "judge") return null;
  const left = seatsLeft(state);
  const alive = thirdSides(state).filter((side) => side.some((seat) => left.includes(seat)));
  const sole = alive.find((side) => left.every((seat) => side.includes(seat)));
  if (sole) return { winner: "other", others: sole };
  const winner = alive.length > 0 ? null : sideThatWins(state, left, before);
  if (winner) return { winner, others: [] };
  if (rolesHaving(state, "winsAlone").length === 0) return null;
  const alone = left.find((seat) => {
    return rolesAt(state, seat).some((role) => role.winsAlone?.(state, seat, left));
  });
  return alone === undefined ? null : { winner: "other", others: [alone] };
}

/** The seat whose fortune decides this one's: itself, unless it has thrown in with another. */
function leaderOf(state: State, seat: Seat, followers: readonly Seat[] = []): Seat {
  const isSettled = state.statuses[seat]?.group || thirdSides(state).flat().includes(seat);
  const leader = isSettled ? undefined : roleAt(state, seat)?.sidesWith?.(state);
  if (leader === undefined || followers.includes(seat)) return seat;
  return leaderOf(state, leader, [...followers, seat]);
}

/** The side that a seat wins with, which is not always its group's. */
export function sideAt(state: State, seat: Seat): Winner | undefined {
  const leader = leaderOf(state, seat);
  if (thirdSides(state).flat().includes(leader)) return "other";
  const group = groupAt(state, leader);
  return group && sideOf(group);
}

/** With a called result, `others` are all its winners. */
export function end(play: Play, { winner, others }: Verdict, called: Text | null): void {
  const { state } = play;
  if (state.doomed) play.add({ type: "died", time: "night", fates: state.doomed });
  if (state.delayed.length > 0) {
    play.add({ type: "died", time: "day", fates: state.delayed, delayed: true });
  }
  const wins = (seat: Seat): boolean => {
    if (winner !== "other") return sideAt(state, seat) === winner;
    return others.includes(called ? seat : leaderOf(state, seat));
  };
  const thirdSide = allSeats(state).filter((seat) => thirdSides(state).flat().includes(seat));
  play.add({
    type: "ended",
    ending: {
      winner,
      winners: allSeats(state).filter(wins),
      ...(thirdSide.length > 0 && { thirdSide }),
      called,
    },
    holdings: holdingsOf(state),
    ...(state.spare.length > 0 && { spare: state.spare }),
    ...(state.changes.length > 0 && { statuses: state.statuses }),
  });
}

/** Lets sides change as they are due to, and then holds the win check. */
export function endIfDecided(play: Play): boolean {
  for (const role of rolesHaving(play.state, "turns")) {
    const change = role.turns?.(play.state, seatsLeft(play.state));
    if (change) play.add({ type: "changed", change });
  }
  const decided = verdict(play.state, play.start);
  if (decided) end(play, decided, null);
  return decided !== null;
}
