import { InvalidArgumentError } from "commander";
import type { Viewer } from "../engine/contract.ts";
import type { Cli } from "./cli.ts";

/** A parser for an option such as `--port`. */
export function wholeNumber(cli: Cli, least: number, most: number): (given: string) => number {
  return (given) => {
    const value = Number(given);
    if (/^\d+$/.test(given) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      cli.words({
        en: `It must be a whole number from ${least} to ${most}.`,
        zh: `应为 ${least} 到 ${most} 之间的整数。`,
      }),
    );
  };
}

/** Reads the value of `--as`. */
export function viewerParser(cli: Cli): (given: string) => Viewer {
  return (given) => {
    if (given === "spectator") return given;
    if (/^[1-9]\d?$/.test(given)) return Number(given);
    throw new InvalidArgumentError(
      cli.words({
        en: "It must be a seat's number, or spectator.",
        zh: "应为座位号或 spectator。",
      }),
    );
  };
}
