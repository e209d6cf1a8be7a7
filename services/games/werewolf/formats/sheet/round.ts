import { faultAt } from "../../../../exchange/fault.ts";
import { isElection } from "../../rules/day/election.ts";
import { isNight } from "../../rules/stage.ts";
import type { State } from "../../rules/state.ts";
import type { WerewolfRecorder } from "../recorder.ts";
import { isDue, parseAside } from "./asides.ts";
import { dayMove, putOutMove } from "./day.ts";
import { interludeMove } from "./death.ts";
import { electionMove } from "./election.ts";
import { refuseUnplayed } from "./leftovers.ts";
import { nightMove } from "./night.ts";
import type { Gap, Move, Page } from "./page.ts";
import { Pace, type Position } from "./places.ts";

/** How the sheet ends. Only its last round has one. */
export interface Close {
  readonly called: boolean;
  /** Where the judge called it, if the sheet says. */
  readonly position: Position | null;
}

function isElecting({ stage }: State): boolean {
  if (stage.name === "speeches") return isElection(stage);
  return stage.name === "stand" || (stage.name === "vote" && stage.poll === "election");
}

/** Null at dusk, when the round is over. */
function nextMove(state: State, page: Page): Move | Gap | null {
  const { stage, interlude } = state;
  if (isNight(state)) return nightMove(state, page);
  refuseUnplayed(state, page, isElecting(state) ? /^night/ : /^(night|election)/);
  if (interlude) return interludeMove(state, page, interlude);
  if (isElecting(state)) return electionMove(state, page);
  if (stage.name === "speeches" || stage.name === "vote") return dayMove(state, page, stage);
  return putOutMove(state, page);
}

/** Null if the sheet ends here. Throws unless it may end here, or do without what is lacking. */
function bridge(gap: Gap, page: Page, close: Close | null): Move | null {
  if (close && (gap.mayEnd || (close.called && page.firstUnplayed === undefined))) return null;
  if (close?.called && gap.key === "badge") {
    return { command: { type: "pass-badge", to: null }, key: gap.key };
  }
  throw faultAt(page.pathOf(gap.key), gap.lacks);
}

/** Plays a round from its first call of the night to dusk, or to the end of the match or sheet. */
export function playRound(recorder: WerewolfRecorder, page: Page, close: Close | null): void {
  const { asides = [] } = page.round;
  const pace = new Pace();
  let played = 0;
  while (!recorder.state.ending) {
    const { state } = recorder;
    const aside = asides[played];
    if (aside && isDue(aside, state, pace)) {
      const key = `asides[${played++}]`;
      const command = parseAside(aside);
      page.take(key);
      if (aside.note) recorder.note(aside.note);
      if (command) recorder.play(command, page.pathOf(key));
      continue;
    }
    if (!aside && close?.position && pace.hasReached(close.position, state)) break;
    const next = nextMove(state, page);
    const move = next && "lacks" in next ? bridge(next, page, close) : next;
    if (!move) break;
    pace.step(state);
    recorder.play(move.command, page.pathOf(move.key));
  }
  refuseUnplayed(recorder.state, page);
}
