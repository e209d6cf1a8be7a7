import type { Game, Seat, Typed } from "../contract.ts";
import type { Step } from "../history/events.ts";
import type { Wording } from "../wording.ts";

/** Something that happened, in the terms that it can be searched by. */
export interface Happening {
  readonly kind: string;
  /** Who did it: nobody, one seat, or a whole pack. */
  readonly by: readonly Seat[];
  readonly on: Seat | null;
  /** The card, skill or claimed role that it was about. */
  readonly what?: string;
}

/** What a seat truly was. */
export interface TrueRole {
  /** Such as `god` or `outlaw`. */
  readonly group: string;
  /** Such as `witch` or `cao-cao`. */
  readonly role: string | null;
}

export interface NamedItem {
  readonly id: string;
  readonly name: Wording;
}

export interface MomentKind extends NamedItem {
  /** Whether anyone does it, and whether it has a target. */
  readonly by: boolean;
  readonly on: boolean;
  /** What it can be about. */
  readonly subjects?: readonly NamedItem[];
}

/** A search that coaches often make, as the parameters of its address. */
export interface UsualSearch {
  readonly name: Wording;
  readonly query: Readonly<Record<string, string>>;
}

export function search(zh: string, en: string, query: UsualSearch["query"]): UsualSearch {
  return { name: { zh, en }, query };
}

export interface DilemmaOption {
  /** Stored with puzzles and their answers, so its form never changes. */
  readonly key: string;
  readonly label: Wording;
  /** The seat that it is aimed at. */
  readonly target: Seat | null;
}

/** A seat's choice. All but `played` rests on what that seat knew. */
export interface Dilemma {
  readonly question: Wording;
  readonly options: readonly DilemmaOption[];
  /** How many of the options that have a target make one answer, where that is not one. */
  readonly picks?: { readonly least: number; readonly most: number };
  /** The keys of what it did: several, for a card with several targets. */
  readonly played: readonly string[];
}

/** What a game brings to lessons. `truth` is the last state of a finished match. */
export interface Teaching<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
> {
  readonly rules: Game<State, Command, Fact>;
  readonly kinds: readonly MomentKind[];
  readonly groups: readonly NamedItem[];
  readonly roles: readonly NamedItem[];
  /** A witch is always a god, but a general may have any identity. */
  readonly roleTellsGroup: boolean;
  readonly usualSearches: readonly UsualSearch[];

  /** The name of any role, those that a club made up included. */
  roleName(role: string): Wording;
  /** Such as `Day 2 · Exile vote`. */
  placeName(before: State): Wording;
  happenings(fact: Fact, before: State, truth: State): Happening[];
  /** As they were in the state `before`, where a game lets roles and sides change. */
  trueRoleOf(truth: State, seat: Seat, before: State): TrueRole | null;
  areFriends(truth: State, one: Seat, other: Seat, before: State): boolean;
  /** Null if the seat had nothing to choose in this step. */
  dilemma(step: Step<Command, Fact>, before: State, truth: State, seat: Seat): Dilemma | null;
  /** Roughly how long the step takes at a table, for a match that has no times of its own. */
  seconds(step: Step<Command, Fact>): number;
}
