import type { Step } from "../../../../engine/history/events.ts";
import type { Command } from "../../rules/commands.ts";

/** In seconds. */
const usualLength = { speech: 60, step: 10 };

/** Apart from the rest of the teaching, which a replay does not load. */
export function secondsOf({ command }: Step<Command>): number {
  if (command.type === "speak") return command.seconds ?? usualLength.speech;
  return usualLength.step;
}
