import type { Seat } from "../../../engine/contract.ts";
import type { Chosen } from "./choice.ts";
import type { CardId, CardName, Suit } from "./deck.ts";
import type { Identity, Options } from "./options.ts";
import type { Asking, Ending, GeneralId, Phase } from "./state.ts";

export type CardPlace =
  | { readonly zone: "pile" | "discard" | "table" }
  | { readonly zone: "hand" | "equipment" | "judgement"; readonly seat: Seat };

/** `use` and `clear` only take a card to the table and off it: `used` or `played` tells of it. */
export type MoveReason =
  | "deal"
  | "draw"
  | "discard"
  | "give"
  | "take"
  | "show"
  | "reveal"
  | "gain"
  | "place"
  | "use"
  | "clear";

export interface Holding {
  readonly seat: Seat;
  readonly identity: Identity;
}

export interface Enlisted {
  readonly seat: Seat;
  readonly general: GeneralId;
  readonly hp: number;
  readonly maxHp: number;
}

interface Shown {
  readonly seat: Seat;
  readonly name: CardName;
  readonly via: string | null;
  /** Its real cards. */
  readonly cards: readonly CardId[];
}

/** These are stored, and must fold the same way for ever: add to them, and change none. */
export type Fact =
  | {
      readonly type: "table-set";
      readonly seats: number;
      readonly options: Options;
      readonly physical: boolean;
    }
  | { readonly type: "identified"; readonly holdings: readonly Holding[] }
  | { readonly type: "enlisted"; readonly generals: readonly Enlisted[] }
  /** The whole deck becomes the pile. */
  | { readonly type: "stacked"; readonly cards: readonly CardId[] }
  /** The discards go under the pile, in this order. */
  | { readonly type: "reshuffled"; readonly cards: readonly CardId[] }
  /** The top cards are put back, on top and underneath. */
  | {
      readonly type: "restacked";
      readonly seat: Seat;
      readonly top: readonly CardId[];
      readonly bottom: readonly CardId[];
    }
  /** From the pile, they are its top cards. `as` is what a card counts as in a judgement area. */
  | {
      readonly type: "moved";
      readonly cards: readonly CardId[];
      readonly from: CardPlace;
      readonly to: CardPlace;
      readonly why: MoveReason;
      readonly as?: CardName;
    }
  | {
      readonly type: "turn-began";
      readonly seat: Seat;
      readonly round: number;
      readonly phase: Phase;
    }
  | { readonly type: "phase-began"; readonly phase: Phase }
  | { readonly type: "phase-skipped"; readonly seat: Seat; readonly phase: Phase }
  | { readonly type: "asked"; readonly asking: Asking }
  /** These two are the secret record from which a turn is played again. */
  | { readonly type: "answered"; readonly answers: readonly Chosen[] }
  | { readonly type: "thrown"; readonly throws: readonly number[] }
  | (Shown & { readonly type: "used"; readonly targets: readonly Seat[] })
  | (Shown & { readonly type: "played" })
  /** A Cancel All was used. It `restores` the trick if it answers another that stopped it. */
  | {
      readonly type: "countered";
      readonly seat: Seat;
      readonly trick: CardName;
      readonly target: Seat;
      readonly restores: boolean;
    }
  /** A card has no effect on a seat, because of a Cancel All or an armour. */
  | { readonly type: "voided"; readonly name: CardName; readonly seat: Seat; readonly by: CardName }
  | {
      readonly type: "invoked";
      readonly seat: Seat;
      readonly skill: string;
      readonly targets: readonly Seat[];
    }
  | { readonly type: "suit-named"; readonly seat: Seat; readonly suit: Suit }
  | { readonly type: "judged"; readonly seat: Seat; readonly cause: string; readonly card: CardId }
  | {
      readonly type: "damaged";
      readonly seat: Seat;
      readonly amount: number;
      readonly source: Seat | null;
      readonly cause: string;
    }
  | { readonly type: "hp-lost"; readonly seat: Seat; readonly amount: number }
  | {
      readonly type: "healed";
      readonly seat: Seat;
      readonly amount: number;
      readonly by: Seat;
      readonly cause: string;
    }
  | { readonly type: "dying"; readonly seat: Seat }
  | {
      readonly type: "died";
      readonly seat: Seat;
      readonly identity: Identity;
      readonly killer: Seat | null;
    }
  | { readonly type: "ended"; readonly ending: Ending; readonly holdings: readonly Holding[] };

export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;
