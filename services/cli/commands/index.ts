import { games } from "../../games/index.ts";
import type { Cli } from "../cli.ts";
import { backup, restore } from "./backup.ts";
import { check } from "./check.ts";
import { exportCommand } from "./export.ts";
import { importCommand } from "./import.ts";
import { publish } from "./publish.ts";
import { rebuild } from "./rebuild.ts";
import { recover } from "./recover.ts";
import { serve } from "./serve.ts";
import { simulateCommand } from "./simulate.ts";
import { standings } from "./standings.ts";
import { stats } from "./stats.ts";
import { token } from "./token.ts";
import { verify } from "./verify.ts";

/** Each adds one command with `cli.command(…)`, in the order of the help. */
export const commands: readonly ((cli: Cli) => void)[] = [
  // One a line.
  serve,
  check,
  ...games.flatMap(({ cliCommands = [] }) => cliCommands),
  importCommand,
  stats,
  standings,
  exportCommand,
  publish,
  simulateCommand,
  token,
  recover,
  verify,
  rebuild,
  backup,
  restore,
];
