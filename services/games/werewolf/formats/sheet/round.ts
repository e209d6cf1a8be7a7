import { faultAt } from "../../../../exchange/fault.ts";
import { isElection } from "../../rules/day/election.ts";
import { isNight } from "../../rules/stage.ts";
import type { State } from "../../rules/state.ts";
import type { WerewolfRecorder } from "../recorder.ts";
import { isDue, parseAside } from "./asides.ts";
import type { RoundChecklist, SheetGap, SheetMove } from "./checklist.ts";
import { dayMove } from "./day.ts";
import { interludeMove, takeForcedHandovers } from "./death.ts";
import { electionMove } from "./election.ts";
import { nightMove } from "./night.ts";
import { type SheetPosition, StepCounter } from "./places.ts";
import { refuseUnplayed } from "./unplayed.ts";

/** How the sheet ends. Only its last round has one. */
export interface SheetEnd {
  readonly called: boolean;
  /** Whether it names a winner for the rules to confirm. */
  readonly byRules: boolean;
  /** Where the judge called it, if the sheet says. */
  readonly position: SheetPosition | null;
}

function isElecting({ stage }: State): boolean {
  if (stage.name === "speeches") return isElection(stage);
  return stage.name === "stand" || (stage.name === "vote" && stage.poll === "election");
}

/** Null at dusk, when the round is over. */
function nextMove(state: State, checklist: RoundChecklist): SheetMove | SheetGap | null {
  const { interlude } = state;
  if (isNight(state)) return nightMove(state, checklist);
  refuseUnplayed(state, checklist, isElecting(state) ? /^night/ : /^(night|election)/);
  if (interlude) return interludeMove(state, checklist, interlude);
  if (isElecting(state)) return electionMove(state, checklist);
  return dayMove(state, checklist);
}

/** Null if the sheet ends here. Throws unless it may end here, or do without what is lacking. */
function bridge(
  state: State,
  gap: SheetGap,
  checklist: RoundChecklist,
  end: SheetEnd | null,
): SheetMove | null {
  // A delayed death can decide the match before the vote, on a day with nothing to write.
  if (end?.byRules && gap.key === "day" && state.delayed.length > 0) {
    return { command: { type: "close-speeches" }, key: gap.key };
  }
  if (end && (gap.mayEnd || (end.called && checklist.firstUnplayed === undefined))) return null;
  if (end?.called && gap.key === "badge") {
    return { command: { type: "pass-badge", to: null }, key: gap.key };
  }
  throw faultAt(checklist.pathOf(gap.key), gap.lacks);
}

/** Plays a round from its first call of the night to dusk, or to the end of the match or sheet. */
export function playRound(
  recorder: WerewolfRecorder,
  checklist: RoundChecklist,
  end: SheetEnd | null,
): void {
  const { asides = [] } = checklist.round;
  const counter = new StepCounter();
  let played = 0;
  while (!recorder.state.ending) {
    const { state } = recorder;
    const aside = asides[played];
    if (aside && isDue(aside, state, counter)) {
      const key = `asides[${played++}]`;
      const command = parseAside(aside);
      checklist.take(key);
      if (aside.note) recorder.note(aside.note);
      if (command) recorder.play(command, checklist.pathOf(key));
      continue;
    }
    if (!aside && end?.position && counter.hasReached(end.position, state)) break;
    const next = nextMove(state, checklist);
    const move = next && "lacks" in next ? bridge(state, next, checklist, end) : next;
    if (!move) break;
    counter.step(state);
    recorder.play(move.command, checklist.pathOf(move.key));
  }
  takeForcedHandovers(recorder.state, checklist);
  refuseUnplayed(recorder.state, checklist);
}
