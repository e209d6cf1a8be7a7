import { Argument } from "commander";
import { seatLimits } from "../../games/werewolf/board.ts";
import { simulate } from "../../records/simulation/simulate.ts";
import { wholeNumber } from "../arguments.ts";
import type { Cli } from "../cli.ts";

interface SimulateOptions {
  readonly matches: number;
  readonly seed: number;
  readonly players: number;
}

function run(cli: Cli, { matches, seed, players }: SimulateOptions): void {
  const start = performance.now();
  const simulation = simulate(matches, players, seed);
  const line = { ...simulation, seconds: Math.round(performance.now() - start) / 1000 };
  // Its result is for scripts, with or without --json.
  cli.print(line, JSON.stringify(line));
}

export function simulateCommand(cli: Cli): void {
  const say = (en: string, zh: string): string => cli.words({ en, zh });
  cli
    .command("simulate", {
      en: "let bots play matches in memory, and count the wins",
      zh: "让机器人在内存里对局，并统计胜负",
    })
    .addArgument(new Argument("<game>", say("the game", "游戏")).choices(["werewolf"]))
    .requiredOption("--matches <number>", say("how many", "局数"), wholeNumber(cli, 1, 1_000_000))
    .option(
      "--seed <number>",
      say("the same seed gives the same matches", "种子相同，对局就相同"),
      wholeNumber(cli, 0, 2 ** 32 - 1),
      1,
    )
    .option(
      "--players <number>",
      say("seats at the table", "人数"),
      wholeNumber(cli, seatLimits.least, seatLimits.most),
      12,
    )
    .action((_game: string, options: SimulateOptions) => run(cli, options));
}
