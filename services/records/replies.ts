/** All but `id` and `stored` comes from the file that was sent. */
export interface ImportReply {
  readonly id: string;
  /** False if the club had this match already. */
  readonly stored: boolean;
  readonly game: string;
  readonly title: string | null;
  readonly playedOn: string | null;
  readonly winner: string | null;
}
