import type { Seat } from "../../../../../services/engine/contract.ts";
import { tally } from "../../../../../services/games/werewolf/rules/day/ballots.ts";
import { inOrder } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { Vote } from "../../../../../services/games/werewolf/rules/state.ts";

/** Seats that named the same seat in several votes, and to which no other seat can be added. */
interface Bloc {
  readonly seats: readonly Seat[];
  /** Whom they named in each of those votes. */
  readonly targets: readonly Seat[];
  /** In how many votes they all had a ballot. */
  readonly votes: number;
}

const mostBlocs = 6;

/** Those that held together in the most votes come first, and then the largest. */
export function blocsIn(votes: readonly Vote[]): Bloc[] {
  const camps = votes.flatMap(({ ballots }) => tally(ballots));
  const groups = new Map<string, readonly Seat[]>();
  for (const { voters } of camps) {
    const shared = [...groups.values()].map((group) =>
      group.filter((seat) => voters.includes(seat)),
    );
    for (const group of [inOrder(voters), ...shared]) {
      if (group.length > 1) groups.set(group.join(), group);
    }
  }
  const blocs = [...groups.values()].map((seats): Bloc => {
    const together = camps.filter(({ voters }) => seats.every((seat) => voters.includes(seat)));
    const attended = votes.filter(({ ballots }) => {
      return seats.every((seat) => ballots.some(({ voter }) => voter === seat));
    });
    return { seats, targets: together.map(({ seat }) => seat), votes: attended.length };
  });
  return blocs
    .filter(({ targets }) => targets.length > 1)
    .sort(
      (one, other) =>
        other.targets.length - one.targets.length || other.seats.length - one.seats.length,
    )
    .slice(0, mostBlocs);
}
