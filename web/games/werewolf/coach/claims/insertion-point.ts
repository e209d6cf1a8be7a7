import { stateAfter } from "../../../../../services/engine/history/record.ts";
import type { WerewolfRecord } from "../../../../../services/games/werewolf/formats/recorder.ts";
import { dueCommands } from "../../../../../services/games/werewolf/rules/due.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import type { AnyFrame, Timeline } from "../../../../features/replay/timeline/timeline.ts";

/** Where a claim can be written in. */
export interface InsertionPoint {
  readonly before: string;
  readonly state: State;
}

/** After this frame and the claims that follow it. Null at night, and once the match has ended. */
export function insertionPointAt(
  { steps }: WerewolfRecord,
  { frames }: Timeline,
  frame: AnyFrame,
): InsertionPoint | null {
  const next = Math.max(frames[frame.index + 1]?.source ?? steps.length, frame.source + 1);
  const place = steps.findIndex(({ command }, index) => index >= next && command.type !== "claim");
  const before = steps[place]?.id;
  if (before === undefined) return null;
  const state = stateAfter(werewolf, steps.slice(0, place));
  return dueCommands(state).includes("claim") ? { before, state } : null;
}
