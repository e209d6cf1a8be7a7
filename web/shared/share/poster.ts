import type { Seat } from "../../../services/engine/contract.ts";
import type { Holder } from "../people/leader.ts";
import type { Named } from "../people/named.ts";
import type { Tone } from "../ui/tag.tsx";
import type { PosterCard } from "./card.ts";

// What is shared, in the reader's language. The picture and the text are both made from it.

export interface SeatChip {
  readonly seat: Seat;
  readonly tone: Tone;
}

export interface PosterSeal {
  readonly kind: "first" | "second" | "blame";
  readonly text: string;
}

export interface PosterHonour {
  readonly seal: PosterSeal;
  readonly player: Named;
  /** Such as the seat, the role and the team. */
  readonly about: string;
  readonly reason: string;
  readonly points?: string | undefined;
}

export interface PosterSeat extends SeatChip, Holder {
  readonly name: string;
  readonly role: string;
  readonly emblem?: string | undefined;
  readonly points?: string | undefined;
  readonly seal?: PosterSeal | undefined;
  /** A DQ, or what fouls cost. */
  readonly penalty?: string | undefined;
  /** Such as the general, or how the seat left the match. */
  readonly notes: readonly string[];
  readonly won: boolean;
}

/** The ballots for one seat; with no target, the abstentions. */
export interface BallotGroup {
  readonly target: SeatChip | null;
  readonly label: string;
  readonly voters: readonly SeatChip[];
}

export interface PosterLine {
  /** All of the line, as a sentence. */
  readonly text: string;
  /** Drawn in the sentence's place. */
  readonly vote?: { readonly name: string; readonly piles: readonly BallotGroup[] };
}

export interface PosterChapter {
  readonly kind: "chapter";
  readonly title: string;
  readonly night: boolean;
  readonly lines: readonly PosterLine[];
}

export interface PosterSeats {
  readonly kind: "seats";
  readonly title?: string;
  /** The mark of a winner. */
  readonly won: string;
  readonly seats: readonly PosterSeat[];
}

/** A player has a face, a team by itself a crest, and either has the team's colour. */
export interface RankingRow extends Holder {
  /** Null for one who is not ranked. */
  readonly rank: number | null;
  readonly name: string;
  readonly note?: string;
  /** The last is the one that ranks. */
  readonly figures: readonly string[];
}

export interface PosterRanking {
  readonly kind: "ranking";
  readonly title?: string;
  /** Puts the first three on a podium above the table. */
  readonly podium?: boolean;
  readonly heads: readonly string[];
  readonly rows: readonly RankingRow[];
}

export type PosterBlock = PosterSeats | PosterChapter | PosterRanking;

export interface Poster {
  readonly title: string;
  readonly subtitle: string;
  /** A `victory` is set large, in the brush face. */
  readonly verdict?: { readonly text: string; readonly tone: Tone; readonly victory?: boolean };
  readonly honours?: readonly PosterHonour[];
  readonly card?: PosterCard;
  readonly blocks: readonly PosterBlock[];
  /** Left out unless whoever shares it asks for them. */
  readonly more?: { readonly label: string; readonly blocks: readonly PosterBlock[] } | undefined;
  /** Such as how a table is ordered. */
  readonly footnote?: string;
}

/** The page that a poster tells of. */
export interface SharedPage {
  readonly path: string;
  /** Says where in the page the link opens, if not at its start. */
  readonly opensAt?: string | undefined;
  /** Whether anyone may open it, even if the club is private. */
  readonly published?: boolean;
  /** For a page that is not under its club's address. */
  readonly club?: { readonly name: string; readonly demo: boolean };
}

/** What goes around any poster. */
export interface PosterFrame {
  readonly club: string;
  /** Lines at the foot. */
  readonly notes: readonly string[];
  /** Left out where nobody else could open it. */
  readonly link: string | null;
}

/** A phone refuses to draw a taller picture, and a chat to send a longer text. */
const mostRows = 100;

/** The poster with no more than `mostPlaces` rows in all, shared evenly among its rankings. */
export function shortened(poster: Poster): { poster: Poster; leftOut: number } {
  const lengths = poster.blocks.map((block) => (block.kind === "ranking" ? block.rows.length : 0));
  const rowsAt = (cut: number): number => lengths.reduce((sum, n) => sum + Math.min(n, cut), 0);
  let cut = mostRows;
  while (cut > 1 && rowsAt(cut) > mostRows) cut--;
  const blocks = poster.blocks.map((block) => {
    return block.kind === "ranking" ? { ...block, rows: block.rows.slice(0, cut) } : block;
  });
  return { poster: { ...poster, blocks }, leftOut: rowsAt(Infinity) - rowsAt(cut) };
}
