import type { Seat, Typed } from "../../engine/contract.ts";
import type { MatchKind, Seating } from "../../engine/history/events.ts";
import type { GivenResult } from "../../engine/history/result-only.ts";
import type { Person } from "../../matches/replies.ts";
import type { Award, NamedRef, PointsColumn } from "../seasons/replies.ts";

// What the routes of match days take and give. A sitting is one game of the day, at all its tables.
// Sittings, tables and seats are numbered from 1.

export const dayLimits = { players: 300, sittings: 20, tables: 16, listed: 100 };

/** Where in a season a match counts. */
export interface Fixture {
  readonly seasonId: string;
  readonly stageId: string;
  readonly groupId: string | null;
}

export interface NewDay {
  readonly id: string;
  readonly game: string;
  readonly playedOn: string;
  readonly fixture: Fixture | null;
}

export interface TableKey {
  readonly sitting: number;
  readonly table: number;
}

/** Each may be sent again after a lost reply. */
export type DayChange =
  | { readonly type: "check-in"; readonly players: readonly string[] }
  | { readonly type: "check-out"; readonly players: readonly string[] }
  /** Checks in a player who scores for this team today; with null, for their own again. */
  | { readonly type: "stand-in"; readonly player: string; readonly team: string | null }
  /** The player takes over the team and the coming seats of the one who leaves. */
  | { readonly type: "substitute"; readonly player: string; readonly leaving: string }
  | {
      readonly type: "draw";
      readonly sitting: number;
      readonly setUp: Typed;
      readonly tables: number;
    }
  | { readonly type: "discard"; readonly sitting: number }
  /** Whoever had the seat goes where this player was. */
  | (TableKey & { readonly type: "seat"; readonly seat: Seat; readonly player: string })
  | (TableKey & { readonly type: "appoint"; readonly judge: string | null })
  | { readonly type: "send"; readonly sitting: number }
  /** Frees a table whose match was voided, to be played again. */
  | (TableKey & { readonly type: "replay" });

export type ChangeOf<Type extends DayChange["type"]> = Extract<DayChange, { type: Type }>;

export interface TableStart extends TableKey {
  /** The match's id, made by the sender. */
  readonly id: string;
  readonly title: string | null;
}

export interface PaperSeat {
  readonly seat: Seat;
  /** As written on the paper, in place of the scheme's. */
  readonly points?: Readonly<Partial<Record<PointsColumn, number>>>;
  readonly awards?: readonly Award[];
}

export interface PaperMatch {
  readonly id: string;
  readonly title: string | null;
  readonly players: readonly Seating[];
  readonly result: GivenResult;
  readonly scores: readonly PaperSeat[];
  /** A table of a match day, which tells the rest, with its seats as last read; or else the rest. */
  readonly at:
    | (TableKey & { readonly day: string; readonly seats?: DayTable["seats"] })
    | (Omit<NewDay, "id"> & { readonly kind: MatchKind });
}

/** All that anyone is told of a table's match. */
export interface MatchProgress {
  readonly id: string;
  readonly round: number;
  readonly over: boolean;
  readonly winner: string | null;
  readonly void: boolean;
  readonly resultOnly: boolean;
  readonly confirmed: boolean;
}

export interface DayTable {
  /** Once it has begun, the match's own judge and players. */
  readonly judge: Person | null;
  readonly seats: readonly (string | null)[];
  readonly match: MatchProgress | null;
}

export interface DaySitting {
  readonly number: number;
  readonly setUp: Typed;
  readonly board: string;
  /** Until then, only the club's judges see it. */
  readonly sent: boolean;
  readonly tables: readonly DayTable[];
  readonly bench: readonly string[];
}

export interface DayPlayer extends Person {
  readonly present: boolean;
  /** The team that they play for today. */
  readonly team: string | null;
  readonly standsIn: boolean;
}

export interface DayHead extends NewDay {
  /** The names of the season, and of its stage and group where they have one. */
  readonly within: readonly string[];
}

export interface MatchDay extends DayHead {
  readonly teams: readonly NamedRef[];
  /** Those who came, and those who are expected. */
  readonly players: readonly DayPlayer[];
  readonly sittings: readonly DaySitting[];
}

export interface ListedDay extends DayHead {
  readonly present: number;
  /** Of the sittings that have been sent. */
  readonly tables: number;
  readonly over: number;
  /** The tables that wait for the caller to judge them. */
  readonly yours: readonly TableKey[];
}

export interface DayList {
  readonly days: readonly ListedDay[];
}
