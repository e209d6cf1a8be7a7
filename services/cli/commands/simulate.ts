import { Argument } from "commander";
import { games, serverGame } from "../../games/index.ts";
import {
  type GameSimulation,
  type NamedBoard,
  type SimulationTally,
  simulate,
} from "../../simulation/simulate.ts";
import { parser, wholeNumber } from "../arguments.ts";
import type { Cli } from "../cli.ts";
import { untilSignalled } from "../listen.ts";

interface SimulateOptions {
  readonly matches: number;
  readonly seed: number;
  readonly players?: string;
  readonly board?: string;
  readonly server?: string;
  readonly token?: string;
}

function seatsFor(cli: Cli, { seats }: GameSimulation, given = String(seats.usual)): number {
  const count = Number(given);
  if (/^\d+$/.test(given) && count >= seats.least && count <= seats.most) return count;
  return cli.wrongCall({
    en: `--players must be a whole number from ${seats.least} to ${seats.most} for this game.`,
    zh: `这个游戏的 --players 应为 ${seats.least} 到 ${seats.most} 之间的整数。`,
  });
}

function boardFor(cli: Cli, { boards = [] }: GameSimulation, given: string): NamedBoard {
  const board = boards.find(({ id, name }) => [id, name.zh, name.en].includes(given));
  if (board) return board;
  if (boards.length === 0) {
    return cli.wrongCall({ en: "This game has no boards.", zh: "这个游戏没有板子可选。" });
  }
  return cli.wrongCall({
    en: `--board must be one of: ${boards.map(({ id }) => id).join(", ")}.`,
    zh: `--board 应为以下之一：${boards.map(({ name }) => name.zh).join("、")}。`,
  });
}

async function run(cli: Cli, simulation: GameSimulation, options: SimulateOptions): Promise<void> {
  const { matches, seed, players, server: url, token } = options;
  const board = options.board === undefined ? undefined : boardFor(cli, simulation, options.board);
  if (board && players !== undefined) {
    return cli.wrongCall({
      en: "Give --board or --players, not both: a board has its own size.",
      zh: "--board 和 --players 只能用一个：板子已经定了人数。",
    });
  }
  const plan = { matches, seed, board, seats: board?.seats ?? seatsFor(cli, simulation, players) };
  const start = performance.now();
  const print = (tally: SimulationTally): void => {
    const line = { ...tally, seconds: Math.round(performance.now() - start) / 1000 };
    // Its result is for scripts, with or without --json.
    cli.print(line, JSON.stringify(line));
  };
  if (url === undefined && token === undefined) return print(simulate(simulation, plan));
  if (url === undefined || token === undefined || !/^[!-~]+$/.test(token)) {
    return cli.wrongCall({
      en: "Give --server together with --token, as fupan token prints it.",
      zh: "--server 须与 --token 一起使用，令牌由 fupan token 生成。",
    });
  }
  // Loaded here, so that the other commands start without ws.
  const { RemoteRun } = await import("../../simulation/remote/run.ts");
  const remote = new RemoteRun({ url, token, language: cli.language }, simulation, plan);
  await remote.play(untilSignalled()).finally(() => print(remote.tally));
  if (remote.tally.finished < matches) cli.markRefused();
}

export function simulateCommand(cli: Cli): void {
  const say = (en: string, zh: string): string => cli.words({ en, zh });
  const en = "It must look like http://127.0.0.1:3000.";
  const origin = parser(cli, { en, zh: "格式应为 http://127.0.0.1:3000。" }, (given) => {
    const url = URL.canParse(given) ? new URL(given) : null;
    return url && /^https?:$/.test(url.protocol) ? url.origin : null;
  });
  const ids = games.map(({ game }) => game.id);
  cli
    .command("simulate", {
      en: "let bots play, in memory or on a server, and count the wins",
      zh: "让机器人在内存里或服务器上对局，并统计胜负",
    })
    .addArgument(new Argument("<game>", say("the game", "游戏")).choices(ids))
    .requiredOption("--matches <number>", say("how many", "局数"), wholeNumber(cli, 1, 1_000_000))
    .option(
      "--seed <number>",
      say("the same seed gives the same matches", "种子相同，对局就相同"),
      wholeNumber(cli, 0, 2 ** 32 - 1),
      1,
    )
    .option("--players <number>", say("seats at the table", "人数"))
    .option("--board <name>", say("a preset board, by its name", "预设板子的名称"))
    .option(
      "--server <url>",
      say("play on this server, over sockets", "在这台服务器上对局"),
      origin,
    )
    .option("--token <token>", say("an API token for that server", "那台服务器的 API 令牌"))
    .action((id: string, options: SimulateOptions) => run(cli, serverGame(id).simulation, options));
}
