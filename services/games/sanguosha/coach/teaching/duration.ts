import type { Step } from "../../../../engine/history/events.ts";
import type { Command } from "../../rules/commands.ts";

/** In seconds. With physical cards, all the play between two deaths is one step. */
const usualLength = { betweenDeaths: 240, step: 3 };

/** Apart from the rest of the teaching, which a replay does not load. */
export function secondsOf({ command }: Step<Command>): number {
  const isPhysical = command.type === "cast" || command.type === "kill";
  return isPhysical ? usualLength.betweenDeaths : usualLength.step;
}
