import type { Seat } from "../../../../engine/contract.ts";
import { shuffle } from "../../../../engine/dice.ts";
import { namedBy, usesOf } from "../../rules/skills/uses.ts";
import { diedOn, type JointEvidence } from "../clues.ts";
import type { BotContext } from "../context.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** What it is worth that the knife misses all three when she dances. */
const shelter = 0.1;

function trios(seats: readonly Seat[]): Seat[][] {
  return seats.flatMap((first, place) => {
    const rest = seats.slice(place + 1);
    return rest.flatMap((second, next) =>
      rest.slice(next + 1).map((third) => [first, second, third]),
    );
  });
}

/** The chance that the odd one out is a wolf, less the chance that it is good. */
function gain(chances: readonly number[]): number {
  const [a = 0, b = 0, c = 0] = chances;
  const one = a * (1 - b) * (1 - c) + (1 - a) * b * (1 - c) + (1 - a) * (1 - b) * c;
  const two = a * b * (1 - c) + a * (1 - b) * c + (1 - a) * b * c;
  return one - two;
}

/** At best a suspect between two good seats: it dies if it is a wolf, and is cleared if not. */
function dance(bot: BotContext, seats: readonly Seat[]): Seat[] | null {
  const chances = new Map(seats.map((seat) => [seat, bot.beliefs.suspicion(seat)]));
  const scored = trios(shuffle(bot.unspared(seats), bot.dice)).map((trio) => {
    const score = gain(trio.map((seat) => chances.get(seat) ?? 0));
    return { trio, score: score + (trio.includes(bot.seat) ? shelter : 0) };
  });
  return scored.sort((one, other) => other.score - one.score)[0]?.trio ?? null;
}

/** A mask can save the odd one out, and other skills can kill the rest. */
function result(seats: readonly Seat[], died: readonly Seat[]): JointEvidence {
  const dead = seats.filter((seat) => died.includes(seat));
  return {
    seats,
    fit(wolves) {
      const good = seats.filter((seat) => !wolves.includes(seat));
      const [odd] = [wolves, good].find((side) => side.length === 1) ?? [];
      const unexplained = dead.filter((seat) => seat !== odd).length;
      const wasSaved = odd !== undefined && !dead.includes(odd);
      return 0.15 ** unexplained * (wasSaved ? 0.2 : 1);
    },
  };
}

export const dancer: RoleTactics = {
  role: "dancer",
  skills: { dance },
  jointEvidence(state) {
    return usesOf(state, "dance").flatMap((act) => {
      const died = diedOn(state, act.round);
      return died ? result(namedBy(act), died) : [];
    });
  },
};
