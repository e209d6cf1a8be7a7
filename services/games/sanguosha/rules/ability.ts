import type { Seat } from "../../../engine/contract.ts";
import type { Wording } from "../../../engine/wording.ts";
import type { Choice, Chosen } from "./choice.ts";
import type { Card, CardId, CardName, Colour } from "./deck.ts";
import type { Flow, Play } from "./flows/play.ts";
import type { State } from "./state.ts";

/** A card as it is used or played: a real one, or what some have been converted into. */
export interface Face {
  readonly name: CardName;
  readonly via: string | null;
  readonly cards: readonly CardId[];
  readonly colour: Colour | null;
}

export interface Use {
  readonly user: Seat;
  readonly face: Face;
  /** As they were named. A card's rule may make them into others, such as "everyone else". */
  readonly targets: readonly Seat[];
  readonly uncancellable?: boolean;
}

/** One target of a Slash. Skills and weapons change it before the target answers. */
export interface Aim {
  readonly target: Seat;
  readonly ignoresArmour: boolean;
  undodgeable: boolean;
}

/** Damage about to be dealt. */
export interface Harm {
  readonly victim: Seat;
  readonly source: Seat | null;
  /** The card's name or the skill's id. */
  readonly cause: string;
  /** Those of the card that deals it. */
  readonly cards: readonly CardId[];
  /** Who used that card, which in a Duel need not be the source. */
  readonly user: Seat | null;
  amount: number;
}

interface Conversion {
  readonly into: CardName;
  /** How many cards make one. */
  readonly count?: number;
  readonly alsoEquipment?: true;
  takes(card: Card, state: State, seat: Seat): boolean;
}

/** A way to come by a card without holding it. It is tried at most once for each demand. */
export interface Supply {
  readonly name: CardName;
  isOpen?(state: State, seat: Seat): boolean;
  /** Its real cards, if any, are on the table. */
  fetch(play: Play, seat: Seat, targets: readonly Seat[]): Flow<Face | null>;
}

/** A skill for the Play phase. */
interface ActiveSkill {
  readonly once?: true;
  choices(state: State, seat: Seat): Choice[];
  perform(play: Play, chosen: Chosen): Flow;
}

/** A general's skill, or what a piece of equipment does. `seat` is always its owner. */
export interface Ability {
  readonly id: string;
  readonly name: Wording;
  readonly text: Wording;
  /** It works only for the Lord. */
  readonly lord?: true;
  /** A Slash may ignore it. */
  readonly armour?: true;

  readonly range?: number;
  /** Added to the owner's distance to others, and to theirs to the owner. */
  readonly distanceOut?: number;
  readonly distanceIn?: number;
  readonly unlimitedSlashes?: true;
  readonly piercesArmour?: true;
  readonly tricksReachAll?: true;
  /** The owner's Slash needs two Dodges, and an opponent in a Duel two Slashes. */
  readonly doublesDemands?: true;
  /** How many targets a Slash of the last hand card may have. */
  readonly lastSlashTargets?: number;
  bars?(name: CardName, state: State, seat: Seat): boolean;
  voids?(face: Face): boolean;
  damageBonus?(play: Play, seat: Seat, harm: Harm): number;
  /** How much more a Peach from `user` heals the owner. */
  peachBonus?(state: State, seat: Seat, user: Seat): number;

  readonly conversions?: readonly Conversion[];
  readonly supply?: Supply;
  readonly action?: ActiveSkill;

  atStart?(play: Play, seat: Seat): Flow;
  /** Gives how many cards to draw. */
  atDraw?(play: Play, seat: Seat, count: number): Flow<number>;
  skipsDiscard?(play: Play, seat: Seat): Flow<boolean>;
  atEnd?(play: Play, seat: Seat): Flow;
  onUse?(play: Play, seat: Seat, face: Face): Flow;
  /** Gives the Slash's new target. */
  onTargeted?(play: Play, seat: Seat, use: Use): Flow<Seat>;
  onAiming?(play: Play, seat: Seat, aim: Aim): Flow;
  /** True if the Slash hits all the same. */
  onDodged?(play: Play, seat: Seat, target: Seat): Flow<boolean>;
  onDealing?(play: Play, seat: Seat, harm: Harm): Flow;
  onDamaged?(play: Play, seat: Seat, harm: Harm): Flow;
  /** In anyone's judgement. Gives the card that then lies there. */
  onJudging?(play: Play, seat: Seat, card: CardId, judged: Seat): Flow<CardId>;
  onJudged?(play: Play, seat: Seat, card: CardId): Flow;
  onLastCard?(play: Play, seat: Seat): Flow;
  /** For each card that leaves the equipment. */
  onUnequipped?(play: Play, seat: Seat): Flow;
}
