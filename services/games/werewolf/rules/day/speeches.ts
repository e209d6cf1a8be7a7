import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { CommandOf } from "../commands.ts";
import type { Play } from "../play.ts";
import { unlessLiving } from "../refusals.ts";
import { current, type Speeches } from "../stage.ts";
import { closeElectionSpeeches, isElection } from "./election.ts";
import { speakers, speakingOrders } from "./speaking-order.ts";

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

function notASpeaker(seat: Seat): Refusal {
  return refusal(
    "not-a-speaker",
    `Seat ${seat} has no turn in these speeches.`,
    `这一轮发言没有${seat}号。`,
  );
}

export function speak(play: Play, speeches: Speeches, command: CommandOf<"speak">): Refusal | null {
  const { seat, speech = null, seconds = null } = command;
  if (!speakers(play.state, speeches).includes(seat)) {
    return unlessLiving(play.state, seat) ?? notASpeaker(seat);
  }
  play.add({ type: "spoke", seat, topic: speeches.topic, speech, seconds });
  return null;
}

export function closeSpeeches(play: Play, speeches: Speeches): null {
  if (speeches.topic === "last-words") play.add({ type: "resumed" });
  else if (isElection(speeches)) closeElectionSpeeches(play, speeches);
  else play.moveOn({ name: "vote", poll: "exile", tied: speeches.among });
  return null;
}
