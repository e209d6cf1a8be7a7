import type { Seat } from "../../../../engine/contract.ts";
import { living } from "../../rules/table.ts";
import type { Mind } from "../mind.ts";
import { facesExile, topicOf } from "../remarks.ts";
import { claimantsOf, seerCard } from "../talk.ts";
import { packOf } from "./false-seer.ts";
import type { Tactics } from "./tactics.ts";
import { werewolf } from "./werewolf.ts";

function realSeers({ state }: Mind, seats: readonly Seat[]): Seat[] {
  const pack = packOf(state);
  return claimantsOf(state, seerCard(state)).filter((seat) => {
    return seats.includes(seat) && !pack.includes(seat);
  });
}

/** He trades himself for a god once he is lost anyway, and now and then for the seer at once. */
export const whiteWolfKing: Tactics = {
  ...werewolf,
  explodes(mind) {
    const seats = living(mind.state);
    const hasMate = packOf(mind.state).some((wolf) => wolf !== mind.seat && seats.includes(wolf));
    if (!hasMate) return false;
    if (facesExile(mind)) return true;
    return topicOf(mind) === "day" && realSeers(mind, seats).length > 0 && mind.chance(25);
  },
  take: (mind, seats) => realSeers(mind, seats)[0] ?? werewolf.shot(mind, seats),
};
