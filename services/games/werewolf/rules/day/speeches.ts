import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { CommandOf } from "../commands.ts";
import { dieLate, startAftermath } from "../death.ts";
import type { Play } from "../play.ts";
import { unlessActive } from "../refusals.ts";
import { isBarred } from "../seats.ts";
import { current, type Speeches } from "../stage.ts";
import type { State } from "../state.ts";
import { accuser } from "./declarations.ts";
import { closeElectionSpeeches, isElection } from "./election.ts";
import { floorOf, speakers, speakingOrders } from "./speaking-order.ts";

const wrongOrder = refusal(
  "wrong-order",
  "The rules do not let the speeches start at that seat in that direction.",
  "按规则，发言不能从这个座位朝这个方向开始。",
);

export function order(play: Play, speeches: Speeches, command: CommandOf<"order">): Refusal | null {
  const chosen = speakingOrders(play.state, speeches).find(({ first, direction }) => {
    return first === command.first && direction === command.direction;
  });
  if (!chosen) return wrongOrder;
  play.add({ type: "ordered", order: chosen.order, direction: chosen.direction });
  return null;
}

/** Where the rules leave no choice of order, nobody is asked for one. */
export function orderIfForced(play: Play): void {
  const speeches = current(play.state);
  if (speeches.name !== "speeches" || speeches.order) return;
  const [only, other] = speakingOrders(play.state, speeches);
  if (only && !other) play.add({ type: "ordered", order: only.order, direction: only.direction });
}

function notASpeaker(state: State, seat: Seat): Refusal {
  if (isBarred(state, "speech", seat)) {
    return refusal(
      "no-speech",
      `Seat ${seat} lost the debate, and does not speak today.`,
      `${seat}号辩论落败，今天不能发言。`,
    );
  }
  return refusal(
    "not-a-speaker",
    `Seat ${seat} has no turn in these speeches.`,
    `这一轮发言没有${seat}号。`,
  );
}

/** Whether the seat has its turn in these speeches, but may only gesture. */
export function isSilenced(state: State, { topic }: Speeches, seat: Seat): boolean {
  return (topic === "day" || topic === "exile-runoff") && isBarred(state, "words", seat);
}

function silenced(seat: Seat): Refusal {
  return refusal(
    "silenced",
    `Seat ${seat} is silenced today, and may only gesture.`,
    `${seat}号今天被禁言，只能用手势。`,
  );
}

export function speak(play: Play, speeches: Speeches, command: CommandOf<"speak">): Refusal | null {
  const { state } = play;
  const { seat, speech = null, seconds = null } = command;
  if (!speakers(state, speeches).includes(seat))
    return unlessActive(state, seat) ?? notASpeaker(state, seat);
  if (speech && isSilenced(state, speeches, seat)) return silenced(seat);
  // One whose death was delayed leaves as the floor passes from him.
  const last = speeches.topic === "day" ? floorOf(state, speeches) : null;
  const due = state.delayed.filter((fate) => fate.seat === last && last !== seat);
  if (due.length > 0) dieLate(play, due);
  if (speakers(play.state, speeches).includes(seat)) {
    play.add({ type: "spoke", seat, topic: speeches.topic, speech, seconds });
  }
  if (due.length > 0) startAftermath(play);
  return null;
}

function closeDaySpeeches(play: Play): void {
  const { delayed } = play.state;
  if (delayed.length > 0) dieLate(play, delayed);
  const seat = accuser(play.state);
  play.moveOn(
    seat === undefined ? { name: "vote", poll: "exile", tied: null } : { name: "accusation", seat },
  );
  if (delayed.length > 0) startAftermath(play);
}

export function closeSpeeches(play: Play, speeches: Speeches): null {
  const { topic, among } = speeches;
  const [seat, target] = among ?? [];
  if (topic === "last-words") play.add({ type: "resumed" });
  else if (topic === "debate" && seat && target) {
    play.add({ type: "paused", interlude: { name: "debate-vote", seat, target } });
  } else if (isElection(speeches)) closeElectionSpeeches(play, speeches);
  else if (topic === "day") closeDaySpeeches(play);
  else play.moveOn({ name: "vote", poll: "exile", tied: topic === "revote" ? null : among });
  return null;
}
