import type { Seat } from "../../../engine/contract.ts";
import type { Text } from "../../../engine/text.ts";
import type { CardId, CardName } from "./deck.ts";
import type { Identity, Options } from "./options.ts";
import type { GeneralId, Phase, Winner } from "./state.ts";

/** A way to answer, with the cards and targets picked. What is left out is none. */
export interface Answer {
  readonly seat: Seat;
  readonly as: string;
  readonly via?: string | null;
  readonly cards?: readonly CardId[];
  readonly targets?: readonly Seat[];
}

export interface Cast {
  readonly identity: Identity;
  readonly general: GeneralId;
}

/** A seat in a given position. `hp` is the maximum, unless given. */
export interface Arranged extends Cast {
  readonly hp?: number;
  readonly hand?: readonly CardId[];
  readonly equipment?: readonly CardId[];
  /** The newest last. `as` is for a converted card. */
  readonly judgement?: readonly { readonly card: CardId; readonly as?: CardName }[];
  readonly dead?: boolean;
}

/** Throws of the dice to use before any new ones, so that a file gives the same match again. */
interface Pinned {
  readonly throws?: readonly number[];
}

export type Command =
  | {
      readonly type: "set-up";
      readonly seats: number;
      readonly options: Partial<Options>;
      readonly physical?: boolean;
    }
  | (Pinned & { readonly type: "deal" })
  /** In place of a deal. Cards that it does not name go under `pile`, or are out of the game. */
  | (Pinned & {
      readonly type: "arrange";
      readonly players: readonly Arranged[];
      readonly pile: readonly CardId[];
      readonly discard?: readonly CardId[];
      readonly rest?: "under" | "removed";
      readonly turn: Seat;
      readonly phase: Phase;
    })
  | (Pinned & Answer & { readonly type: "choose" })
  /** Everyone who is asked declines. */
  | (Pinned & { readonly type: "pass" })
  /** The answers of several who were asked at once. Those left out decline. */
  | (Pinned & { readonly type: "gather"; readonly answers: readonly Answer[] })
  /** With physical cards: every seat's identity and general, from seat 1. */
  | { readonly type: "cast"; readonly players: readonly Cast[] }
  /** With physical cards: the next death. */
  | { readonly type: "kill"; readonly seat: Seat; readonly killer: Seat | null }
  /** `usurper` names the winner where there are two. */
  | {
      readonly type: "call-result";
      readonly winner: Winner;
      readonly usurper?: Seat;
      readonly reason: Text;
    };

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
