import type { Game, Typed, Viewer } from "../engine/contract.ts";
import type { GivenSeat } from "../engine/history/result-only.ts";
import type { Language, Wording } from "../engine/wording.ts";
import type { RecordedMatch } from "./recorder.ts";

export type MatchToWrite<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
> = Omit<RecordedMatch<State, Command, Fact>, "game" | "events"> & {
  /** The final hash of the log that it is written from. */
  readonly hash?: string;
};

/** The JSON Schema of a kind of file, published as `docs/NAME.schema.json`. */
interface PublishedSchema {
  readonly name: string;
  make(): object;
}

/** Reads, writes and tells the files of one game. */
export interface GameFormats<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
> {
  /** Null if the file is not one of this game's. Throws its first fault. */
  read(json: object, account: string): RecordedMatch<State, Command, Fact> | null;
  /** A finished match, as JSON that `read` takes. */
  write(match: MatchToWrite<State, Command, Fact>): object;
  /**
   * The same for two records of the same play. Stored fingerprints rest on it for ever, so it names
   * each field: one that the state gains later must not change it.
   */
  playFingerprint(state: State): string;
  /** Who was dealt what, which a mended sheet of the same match still has. */
  dealFingerprint(state: State): string;
  /** What `fupan check` prints, with `--json` and without. */
  outcome(match: RecordedMatch<State, Command, Fact>, viewer: Viewer, language: Language): object;
  story(match: RecordedMatch<State, Command, Fact>, viewer: Viewer, language: Language): string[];
  /** Its sheet's comes first. */
  readonly jsonSchemas: readonly [PublishedSchema, ...PublishedSchema[]];
  readonly spreadsheetNames: SpreadsheetNames;
}

/** What is asked about one match, once it has been read. */
export type MatchFormat = Omit<GameFormats, "read" | "jsonSchemas" | "spreadsheetNames">;

/** How the tables of one game spell things. */
export interface SpreadsheetNames {
  readonly game: Game;
  role(name: string): string | undefined;
  /** For a role that the game does not have. Null if it takes none. */
  customRole(name: string): string | null;
  /** What this name stood for before the game had such a role, and still may. */
  formerRole?(name: string): string | null;
  /** How an export writes a seat's role, where its name would not say enough. */
  roleCell?(seat: GivenSeat, seats: readonly GivenSeat[]): Wording;
  side(name: string): Pick<GivenSeat, "side" | "group"> | undefined;
  /** The side that lost to this winner, if only one can have. */
  loser(winner: string): string | undefined;
  /** A winner that the results show, though it is not the side that most winners are listed on. */
  evidentWinner?(seats: readonly GivenSeat[], written: readonly string[]): string | undefined;
  /** The seats, with the changes of side that their results or their `written` roles show. */
  settleSides?(
    seats: readonly GivenSeat[],
    winner: string,
    written: readonly string[],
  ): readonly GivenSeat[];
  /** The winner of a match that nobody won, if the game has such. */
  readonly draw?: string;
  general?(name: string): string;
  generalName?(id: string): Wording;
}
