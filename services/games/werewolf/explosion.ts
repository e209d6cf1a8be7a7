import type { Seat } from "../contract.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { announceNight, dieByDay, mourn } from "./death.ts";
import { isElection } from "./election.ts";
import type { Play } from "./play.ts";
import { unlessLiving } from "./refusals.ts";
import { roleAt } from "./roles/index.ts";
import type { Speeches } from "./stage.ts";
import type { State } from "./state.ts";

export function explosionFault(state: State, seat: Seat): Refusal | null {
  const out = unlessLiving(state, seat);
  if (out || roleAt(state, seat)?.explodes) return out;
  return refusal(
    "cannot-explode",
    `Seat ${seat} is not a wolf who can explode.`,
    `${seat}号不是能自爆的狼人。`,
  );
}

/** 自爆. In the election, a wolf whom the night killed may still do it: he dies of this alone. */
export function explode(play: Play, speeches: Speeches, seat: Seat): Refusal | null {
  const { election, rules } = play.state;
  const fault = explosionFault(play.state, seat);
  if (fault) return fault;
  dieByDay(play, [seat], "explode");
  if (isElection(speeches)) {
    const losesBadge = election.explosions + 1 >= rules.explosionsToLoseBadge;
    play.add(losesBadge ? { type: "no-badge", why: "explosion" } : { type: "election-postponed" });
    announceNight(play);
  }
  play.moveOn({ name: "dusk" });
  mourn(play);
  return null;
}
