import { isElection } from "../day/election.ts";
import { currentCall, hasKnife } from "../night/calls.ts";
import { current, type Speeches } from "../stage.ts";
import type { State } from "../state.ts";

/** In seconds. `night` is for each role; the pack, which has to agree, gets twice as long. */
export const defaultClocks = { night: 15, speech: 90, vote: 20, skill: 10 };

/** For both of its speakers together. */
export const debateSeconds = 180;

/** Each stands in for a default clock at some points. `warning` is the time left of a speech. */
export const optionalClocks = [
  "election",
  "warning",
  "packFirstNight",
  "packSecondNight",
  "pack",
  "shot",
] as const;
export type OptionalClock = (typeof optionalClocks)[number];

export type WerewolfClocks = typeof defaultClocks & Partial<Record<OptionalClock, number>>;
type SomeClocks = Partial<WerewolfClocks>;

export function speechClock(speeches: Speeches, clocks: SomeClocks): "election" | "speech" {
  return isElection(speeches) && clocks.election ? "election" : "speech";
}

/** An election speech has none. */
export function speechWarning(speeches: Speeches, clocks: SomeClocks): number | undefined {
  return isElection(speeches) ? undefined : clocks.warning;
}

function packSeconds(round: number, clocks: SomeClocks): number | undefined {
  const ofNight = [clocks.packFirstNight, clocks.packSecondNight][round - 1];
  return ofNight ?? clocks.pack ?? (clocks.night && clocks.night * 2);
}

/** For the role that is called, or for the pause in which the dead may shoot. It tells no secret. */
export function actSeconds(state: State, clocks: SomeClocks): number | undefined {
  if (current(state).name === "aftermath") return clocks.shot ?? clocks.skill;
  const call = currentCall(state);
  if (!call?.skills.length) return undefined;
  return hasKnife(call) ? packSeconds(state.round, clocks) : clocks.night;
}
