import type { Seat } from "../../../../engine/contract.ts";
import { endAs, verdict } from "../result/verdict.ts";
import { actionOrder, cardsOf, isAlive, playerAt } from "../seats.ts";
import { demandUse } from "./demand.ts";
import type { Flow, Play } from "./play.ts";
import { discard, draw } from "./zones.ts";

function* die(play: Play, seat: Seat, source: Seat | null): Flow {
  const { identity, judgement } = playerAt(play.state, seat);
  if (!identity) throw new Error("A seat with no identity has died.");
  const killer = isAlive(play.state, source) && source !== seat ? source : null;
  play.add({ type: "died", seat, identity, killer });
  const winner = verdict(play.state);
  if (winner) yield* endAs(play, winner);
  yield* discard(play, seat, [...cardsOf(play.state, seat), ...judgement.map(({ card }) => card)]);

  if (killer === null) return;
  if (identity === "outlaw") yield* draw(play, killer, 3);
  if (identity === "minister" && playerAt(play.state, killer).identity === "lord") {
    yield* discard(play, killer, cardsOf(play.state, killer));
  }
}

/** 濒死, if the seat has no HP left. Rescuers are asked once round, from the turn's player. */
export function* dying(play: Play, victim: Seat, source: Seat | null): Flow {
  const isDying = (): boolean => playerAt(play.state, victim).hp <= 0;
  if (!isDying()) return;
  play.add({ type: "dying", seat: victim });
  for (const seat of actionOrder(play.state)) {
    const demand = {
      seat,
      wanted: "peach",
      cause: "dying",
      other: victim,
      target: victim,
    } as const;
    while (isDying() && (yield* demandUse(play, demand))) {
      // A rescuer is asked again after each Peach, until passing.
    }
  }
  if (isDying()) yield* die(play, victim, source);
}
