import type { Cli } from "../cli.ts";

/** Each adds one command with `cli.command(…)`, in the order of the help. */
export const commands: readonly ((cli: Cli) => void)[] = [];
