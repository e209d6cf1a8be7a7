import { InvalidArgumentError } from "commander";
import type { Viewer } from "../engine/contract.ts";
import type { Wording } from "../engine/wording.ts";
import type { Cli } from "./cli.ts";

/** A parser for an option's value. `rule` is what the caller is told if `read` gives null. */
export function parser<Value>(
  cli: Cli,
  rule: Wording,
  read: (given: string) => Value | null,
): (given: string) => Value {
  return (given) => {
    const value = read(given);
    if (value === null) throw new InvalidArgumentError(cli.words(rule));
    return value;
  };
}

/** For an option such as `--port`. */
export function wholeNumber(cli: Cli, least: number, most: number): (given: string) => number {
  const en = `It must be a whole number from ${least} to ${most}.`;
  return parser(cli, { en, zh: `应为 ${least} 到 ${most} 之间的整数。` }, (given) => {
    const value = Number(given);
    return /^\d+$/.test(given) && value >= least && value <= most ? value : null;
  });
}

/** For `--as`. */
export function viewerParser(cli: Cli): (given: string) => Viewer {
  const rule = { en: "It must be a seat's number, or spectator.", zh: "应为座位号或 spectator。" };
  return parser(cli, rule, (given) => {
    if (given === "spectator") return given;
    return /^[1-9]\d?$/.test(given) ? Number(given) : null;
  });
}
