import type { Seat } from "../../../engine/contract.ts";
import type { Identity } from "../rules/options.ts";
import { playerAt } from "../rules/seats.ts";
import type { State } from "../rules/state.ts";
import { type IdentityOdds, suspicions } from "./suspicion.ts";

/** How much a player wants each identity to live: about 1 for a friend, and -1 for a foe. */
type Stance = Record<Identity, number>;

/** From this round on, a bot tires of doubt, so that a table of strangers still comes to blows. */
const patience = 10;

/** The likely fighting strength of the other living players of each identity. */
function strengths(
  knowledge: State,
  seat: Seat,
  suspected: ReadonlyMap<Seat, IdentityOdds>,
): IdentityOdds {
  const sum = { lord: 0, minister: 0, outlaw: 0, usurper: 0 };
  for (const [other, odds] of suspected) {
    const { alive, hp, hand, equipment } = playerAt(knowledge, other);
    if (!alive || other === seat) continue;
    const strength = 2 + Math.max(0, hp) + (hand.length + equipment.length) / 3;
    sum.lord += odds.lord * strength;
    sum.minister += odds.minister * strength;
    sum.outlaw += odds.outlaw * strength;
    sum.usurper += odds.usurper * strength;
  }
  return sum;
}

/** He wins only by killing the Lord last, so he guards him, and wears down the stronger side. */
function usurperStance({ lord, minister, outlaw, usurper }: IdentityOdds): Stance {
  if (minister + outlaw + usurper === 0) return { lord: -1, minister: 0, outlaw: 0, usurper: 0 };
  if (outlaw === 0) return { lord: 0.5, minister: -1, outlaw: 0, usurper: -1 };
  const lordIsSafe = minister > 0 && lord + minister > 1.5 * outlaw && lord > 5;
  return lordIsSafe
    ? { lord: 0.5, minister: -1, outlaw: -0.1, usurper: -0.6 }
    : { lord: 1, minister: 0.2, outlaw: -1, usurper: -0.2 };
}

function stanceOf(identity: Identity | null, strength: IdentityOdds): Stance {
  if (identity === "usurper") return usurperStance(strength);
  if (identity === "outlaw") return { lord: -1.6, minister: -0.7, outlaw: 1, usurper: -0.3 };
  return { lord: 1.5, minister: 1, outlaw: -1, usurper: strength.outlaw > 0 ? -0.1 : -1.2 };
}

/** How much this seat wants each seat to live. */
export function attitudes(knowledge: State, seat: Seat): Map<Seat, number> {
  const suspected = suspicions(knowledge);
  const { identity } = playerAt(knowledge, seat);
  const stance = stanceOf(identity, strengths(knowledge, seat, suspected));
  const weariness = Math.max(0, knowledge.round - patience) / 20;
  const bySeat = new Map<Seat, number>();
  for (const [other, { lord, minister, outlaw, usurper }] of suspected) {
    const doubt = 1 - Math.max(lord, minister, outlaw, usurper);
    const expected =
      lord * stance.lord +
      minister * stance.minister +
      outlaw * stance.outlaw +
      usurper * stance.usurper;
    bySeat.set(other, expected - doubt * weariness);
  }
  return bySeat.set(seat, identity === "lord" || identity === "usurper" ? 2 : 1.2);
}
