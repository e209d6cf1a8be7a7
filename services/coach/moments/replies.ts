import type { Seat } from "../../engine/contract.ts";
import type { Relation } from "../../engine/teaching/moments.ts";
import type { Person } from "../../matches/replies.ts";
import type { Filter } from "../../statistics/replies.ts";

// What the search for moments takes and gives. Types only, so that pages may import it.

export interface MomentQuery extends Filter {
  readonly moment: string;
  /** Groups, any of which will do. */
  readonly by?: readonly string[];
  readonly on?: readonly string[];
  readonly byRole?: string;
  readonly onRole?: string;
  readonly relation?: Relation;
  readonly what?: string;
  readonly round?: number;
  /** What the filter's player had to do with it. */
  readonly part?: "doer" | "target";
  readonly page: number;
  readonly pageSize: number;
}

export interface Party {
  readonly seats: readonly { readonly seat: Seat; readonly player: Person | null }[];
  readonly group: string;
  readonly role: string | null;
}

export interface FoundMoment {
  readonly match: {
    readonly id: string;
    readonly title: string | null;
    readonly playedOn: string | null;
    readonly board: string;
    readonly winner: string;
  };
  readonly step: string;
  /** Its place among the moments of its match. */
  readonly n: number;
  readonly kind: string;
  readonly round: number;
  readonly what: string | null;
  readonly by: Party | null;
  readonly on: Party | null;
}

export interface MomentList {
  readonly moments: readonly FoundMoment[];
  readonly total: number;
  /** Whether there are more than `total`, where counting stopped. */
  readonly more: boolean;
  /** How many finished matches have yet to be read, and are left out meanwhile. */
  readonly pending: number;
  readonly page: number;
  readonly pageSize: number;
}
