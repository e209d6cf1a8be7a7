import { seededDice } from "../../../services/engine/dice.ts";
import { observationsOf } from "../../../services/games/werewolf/coach/odds/observations.ts";
import { oddsOf } from "../../../services/games/werewolf/coach/odds/odds.ts";
import { seatsOf } from "../../../services/games/werewolf/rules/board.ts";
import { type BoardPreset, presets } from "../../../services/games/werewolf/rules/presets.ts";
import { allSeats } from "../../../services/games/werewolf/rules/seats.ts";
import { Match } from "../../games/werewolf/support/match.ts";
import { randomCommand } from "../../games/werewolf/support/random-match.ts";
import { report } from "../report.ts";

const [matches, targetMilliseconds] = [8, 200];

/** Random play is harder than real play: it makes more deaths in a night, and longer matches. */
function played({ board, rules }: BoardPreset, seed: number): Match {
  const dice = seededDice(seed);
  let match = new Match().do({ type: "set-up", board, rules });
  while (!match.state.ending) match = match.do(randomCommand(match, dice));
  return match;
}

/** For each seat and the spectator, half-way through and at the end. The first call is cold. */
function timesFor({ steps, state }: Match): number[] {
  return [...allSeats(state), "spectator" as const].flatMap((viewer) => {
    return [steps.length, Math.ceil(steps.length / 2)].map((count) => {
      const start = performance.now();
      oddsOf(observationsOf(steps, viewer, count));
      return performance.now() - start;
    });
  });
}

let slowest = 0;
for (const preset of presets.filter(({ board }) => seatsOf(board) === 12)) {
  const seeds = Array.from({ length: matches }, (_, seed) => seed);
  const times = seeds
    .flatMap((seed) => timesFor(played(preset, seed)))
    .sort((one, other) => one - other);
  const [median, most] = [times[times.length >> 1], times[times.length - 1]];
  console.log(
    `${preset.id}: ${times.length} counts, median ${median.toFixed(1)} ms, slowest ${most.toFixed(0)} ms`,
  );
  slowest = Math.max(slowest, most);
}
report(
  `odds for any 12-seat preset board in under ${targetMilliseconds} ms (slowest ${slowest.toFixed(0)} ms)`,
  slowest < targetMilliseconds,
);
