import type { Wording } from "../../engine/wording.ts";
import type { Encoding } from "../file/encodings.ts";

// What the routes for results tables give. Types only, so that pages may import it.

/** A fault, a doubt or a disagreement, with the cell that it is about. */
export interface Remark {
  readonly row: number;
  /** Its letter. Null if the table has no column for the thing. */
  readonly column: string | null;
  readonly where: Wording;
  readonly code: string;
  readonly message: Wording;
}

/** `scored`: the club had the match, and the table's points are added to it. */
export const fates = ["refused", "stored", "scored", "skipped"] as const;
export type Fate = (typeof fates)[number];

export interface ReportedMatch {
  readonly fate: Fate;
  /** Null for a match that is refused, or in a preview, new. */
  readonly id: string | null;
  readonly row: number;
  readonly label: string | null;
  readonly playedOn: string | null;
  readonly game: string | null;
  readonly winner: string | null;
  readonly remarks: readonly Remark[];
  /** Set where a match that a table made is not as this one says: `offered` until it is asked for. */
  readonly update: "offered" | "applied" | null;
}

export interface ReportedSeason {
  /** Null in a preview, for one that will be made. */
  readonly id: string | null;
  readonly competition: string | null;
  readonly name: string;
  readonly isNew: boolean;
  readonly matches: number;
  readonly newTeams: readonly string[];
}

/** What an import did, or what it would do. */
export interface TableReport {
  readonly matches: readonly ReportedMatch[];
  readonly seasons: readonly ReportedSeason[];
  /** Whether some rows name no season, and go to the one that the caller names. */
  readonly seasonless: boolean;
  readonly newPlayers: readonly string[];
  readonly knownPlayers: number;
  /** Kept by name, as custom roles. */
  readonly unknownRoles: readonly string[];
  readonly ignoredHeads: readonly string[];
  /** What a file that is not Unicode was read as. */
  readonly encoding: Encoding | null;
}
