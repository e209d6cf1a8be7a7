import type { Seat } from "../../../../engine/contract.ts";
import { abilitiesOf } from "../abilities.ts";
import type { Face, Use } from "../ability.ts";
import { type Choice, type Chosen, noTargets } from "../choice.ts";
import type { CardName } from "../deck.ts";
import { type Aiming, faceOf, waysTo } from "../faces.ts";
import { handOf, isAlive } from "../seats.ts";
import { offer } from "./asking.ts";
import type { Flow, Play } from "./play.ts";
import { resolve, spend } from "./use.ts";
import { clearTable } from "./zones.ts";

/** A call on a seat to use or play a card. Answering is always voluntary. */
export interface Demand {
  readonly seat: Seat;
  readonly wanted: CardName;
  readonly cause: string;
  readonly other: Seat | null;
  /** Whom the card is to be used on. */
  readonly target?: Seat;
  /** Left out, the card is aimed at `target` and nobody is named. */
  readonly aiming?: Aiming;
  readonly ignoresArmour?: boolean;
}

/** The card that an answer stands for. Null if it was to be supplied, and was not. */
export function* procure(play: Play, chosen: Chosen): Flow<Face | null> {
  const { seat, via, targets } = chosen;
  const { supply } = abilitiesOf(play.state, seat).find(({ id }) => id === via) ?? {};
  return supply ? yield* supply.fetch(play, seat, targets) : faceOf(chosen);
}

function* obtain(play: Play, demand: Demand): Flow<Use | null> {
  const { seat, wanted, cause, other, target = null, aiming = () => [noTargets] } = demand;
  const tried: (string | null)[] = [];
  while (isAlive(play.state, seat)) {
    const { state } = play;
    const abilities = abilitiesOf(state, seat).filter(({ id, armour }) => {
      return !tried.includes(id) && !(armour && demand.ignoresArmour);
    });
    const ways = (): Choice[] => waysTo(state, seat, wanted, aiming, abilities);
    // Anyone with a hand is asked, or the silence would tell what is in it.
    if (handOf(state, seat).length === 0 && ways().length === 0) break;
    const chosen = yield* offer(seat, { about: "demand", wanted, cause, other, target }, ways);
    if (!chosen) break;
    const face = yield* procure(play, chosen);
    const targets = chosen.targets.length > 0 || target === null ? chosen.targets : [target];
    if (face) return { user: seat, face, targets };
    tried.push(chosen.via);
  }
  return null;
}

/** 打出. The card is left on the table, for the one whom it is played for. */
export function* demandFor(play: Play, demand: Demand): Flow<Face | null> {
  const { face } = (yield* obtain(play, demand)) ?? {};
  if (!face) return null;
  const { name, via, cards } = face;
  play.add({ type: "played", seat: demand.seat, name, via, cards });
  yield* spend(play, demand.seat, face);
  return face;
}

/** Whether the seat plays as many as are asked for, one at a time. Those given are spent. */
export function* meetsDemand(play: Play, demand: Demand, times = 1): Flow<boolean> {
  for (let given = 0; given < times; given++) {
    const face = yield* demandFor(play, demand);
    if (!face) return false;
    clearTable(play, face.cards);
  }
  return true;
}

/** Whether the seat uses the card, which is then resolved. */
export function* demandUse(play: Play, demand: Demand): Flow<boolean> {
  const use = yield* obtain(play, demand);
  if (use) yield* resolve(play, use);
  return use !== null;
}
