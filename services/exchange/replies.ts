import type { Encoding } from "./file/encodings.ts";

export interface Imported {
  readonly id: string;
  /** False if the club had this match already. */
  readonly stored: boolean;
  /** It was skipped, and with it players, words or details that the club's match does not have. */
  readonly differs?: true;
  /** It was stored, and this earlier match has the same day and cards. */
  readonly resembles?: string;
}

/** What it adds comes from the file that was sent. */
export interface ImportReply extends Imported {
  /** What a file that is not Unicode was read as. */
  readonly encoding?: Encoding;
  readonly game: string;
  readonly title: string | null;
  readonly playedOn: string | null;
  readonly winner: string | null;
}
