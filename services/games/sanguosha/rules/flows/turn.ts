import type { Seat } from "../../../../engine/contract.ts";
import { ruleOf } from "../../packs/standard/cards/index.ts";
import { abilitiesOf } from "../abilities.ts";
import { cardsAmong, choice } from "../choice.ts";
import { endAs } from "../result/verdict.ts";
import { isAlive, livingFrom, playerAt } from "../seats.ts";
import { type Phase, phases } from "../state.ts";
import { insist } from "./asking.ts";
import { isCancelled } from "./cancel.ts";
import type { Flow, Play } from "./play.ts";
import { playPhase } from "./play-phase.ts";
import { clearTable, discard, draw, moveCards, table } from "./zones.ts";

/** In the turn's tally. */
export function skipping(phase: Phase): string {
  return `skips-${phase}`;
}

function* startPhase(play: Play, seat: Seat): Flow {
  for (const ability of abilitiesOf(play.state, seat)) {
    if (ability.atStart) yield* ability.atStart(play, seat);
  }
}

/** Those that are there as the phase begins, the newest first. */
function* judgementPhase(play: Play, seat: Seat): Flow {
  for (const delayed of playerAt(play.state, seat).judgement.toReversed()) {
    if (!isAlive(play.state, seat)) return;
    moveCards(play, [delayed.card], { zone: "judgement", seat }, table, "use");
    const cancelled = yield* isCancelled(play, delayed.as, null, seat);
    yield* ruleOf(delayed.as).onJudgementPhase?.(play, seat, delayed.card, cancelled) ?? [];
    clearTable(play, [delayed.card]);
  }
}

function* drawPhase(play: Play, seat: Seat): Flow {
  let count = 2;
  for (const ability of abilitiesOf(play.state, seat)) {
    if (ability.atDraw) count = yield* ability.atDraw(play, seat, count);
  }
  yield* draw(play, seat, count);
}

function* discardPhase(play: Play, seat: Seat): Flow {
  const { hand, hp } = playerAt(play.state, seat);
  const count = hand.length - hp;
  if (count <= 0) return;
  for (const ability of abilitiesOf(play.state, seat)) {
    if (ability.skipsDiscard && (yield* ability.skipsDiscard(play, seat))) return;
  }
  const choices = choice("discard", cardsAmong(hand, count));
  const { cards } = yield* insist(seat, { about: "discard", count }, choices);
  yield* discard(play, seat, cards);
}

function* endPhase(play: Play, seat: Seat): Flow {
  for (const ability of abilitiesOf(play.state, seat)) {
    if (ability.atEnd) yield* ability.atEnd(play, seat);
  }
}

const phaseFlows: Record<Phase, (play: Play, seat: Seat) => Flow> = {
  start: startPhase,
  judgement: judgementPhase,
  draw: drawPhase,
  play: playPhase,
  discard: discardPhase,
  end: endPhase,
};

function* takeTurn(play: Play): Flow {
  const { turn: seat, phase: first } = play.state;
  for (const phase of phases.slice(phases.indexOf(first))) {
    if (!isAlive(play.state, seat)) return;
    if (play.timesOf(skipping(phase)) > 0) {
      play.add({ type: "phase-skipped", seat, phase });
      continue;
    }
    if (phase !== first) play.add({ type: "phase-began", phase });
    yield* phaseFlows[phase](play, seat);
  }
}

/** The turn that has just begun, and every one after it. A round starts with the Lord's. */
export function* turns(play: Play): Flow {
  for (;;) {
    yield* takeTurn(play);
    const { state } = play;
    const [seat = state.turn] = livingFrom(state, state.turn + 1);
    const isNewRound = playerAt(state, seat).identity === "lord";
    if (isNewRound && state.round === state.options.rounds) yield* endAs(play, "draw");
    play.tally.clear();
    play.add({ type: "turn-began", seat, round: state.round + Number(isNewRound), phase: "start" });
  }
}
