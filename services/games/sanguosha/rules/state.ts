import type { Seat } from "../../../engine/contract.ts";
import type { Text } from "../../../engine/text.ts";
import type { Chosen, Question } from "./choice.ts";
import type { CardId, CardName } from "./deck.ts";
import { defaultOptions, type Identity, type Options, type Side } from "./options.ts";

export const phases = ["start", "judgement", "draw", "play", "discard", "end"] as const;
export type Phase = (typeof phases)[number];

/** A built-in general's id, or in a match with physical cards, `custom:` and any name. */
export type GeneralId = string;

/** A delayed trick in a judgement area, which may be a converted card. */
export interface Delayed {
  readonly card: CardId;
  readonly as: CardName;
}

export interface PlayerState {
  readonly seat: Seat;
  /** Null where it is not known. */
  readonly identity: Identity | null;
  readonly general: GeneralId | null;
  readonly hp: number;
  readonly maxHp: number;
  readonly alive: boolean;
  readonly hand: readonly CardId[];
  readonly equipment: readonly CardId[];
  /** The newest is last. */
  readonly judgement: readonly Delayed[];
}

/** Something that one player did to another in the open. Figures and bots' guesses rest on these. */
export interface Deed {
  readonly kind: "use" | "skill" | "damage" | "heal" | "rescue" | "cancel" | "restore";
  readonly by: Seat | null;
  readonly on: Seat;
  /** The card or skill. For `cancel` and `restore`, the trick that the Cancel All was about. */
  readonly what: string | null;
  readonly amount: number;
}

interface Death {
  readonly seat: Seat;
  /** Null if there was none, or nobody knows. */
  readonly killer: Seat | null;
  readonly round: number;
}

export type Winner = Side | "draw";

export interface Ending {
  readonly winner: Winner;
  readonly winners: readonly Seat[];
  /** Why the judge called it. Null if the rules decided. */
  readonly called: Text | null;
}

export interface Asking {
  /** Counted from 1. */
  readonly n: number;
  readonly question: Question;
  readonly seats: readonly Seat[];
}

/** All that has gone into the present turn. Playing it again reaches the point of asking. */
interface TurnLog {
  readonly from: State;
  readonly answers: readonly (readonly Chosen[])[];
  readonly throws: readonly number[];
}

/** The judge's state is the truth. Any other viewer's has the same shape, with cards face down. */
export interface State {
  readonly options: Options;
  /** A match with physical cards has identities, generals and deaths, and nothing else. */
  readonly physical: boolean;
  readonly players: readonly PlayerState[];
  /** The top is first. */
  readonly pile: readonly CardId[];
  readonly discard: readonly CardId[];
  /** The cards being resolved. */
  readonly table: readonly CardId[];
  readonly reshuffles: number;
  /** Both are 0 before the first turn. */
  readonly round: number;
  readonly turn: Seat;
  readonly phase: Phase;
  readonly asking: Asking | null;
  readonly log: TurnLog | null;
  readonly deeds: readonly Deed[];
  readonly deaths: readonly Death[];
  readonly ending: Ending | null;
}

export const initialState: State = {
  options: defaultOptions,
  physical: false,
  players: [],
  pile: [],
  discard: [],
  table: [],
  reshuffles: 0,
  round: 0,
  turn: 0,
  phase: "start",
  asking: null,
  log: null,
  deeds: [],
  deaths: [],
  ending: null,
};
