import type { Typed, Viewer } from "../engine/contract.ts";
import type { Language } from "../engine/wording.ts";
import type { RecordedMatch } from "./recorded-match.ts";
import type { SpreadsheetNames } from "./spreadsheets/game-names.ts";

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
  playOf(state: State): string;
  /** Who was dealt what, which a mended sheet of the same match still has. */
  castOf(state: State): string;
  /** What `fupan check` prints, with `--json` and without. */
  outcome(
    recorded: RecordedMatch<State, Command, Fact>,
    viewer: Viewer,
    language: Language,
  ): object;
  story(
    recorded: RecordedMatch<State, Command, Fact>,
    viewer: Viewer,
    language: Language,
  ): string[];
  /** Its sheet's comes first. */
  readonly jsonSchemas: readonly [PublishedSchema, ...PublishedSchema[]];
  readonly spreadsheetNames: SpreadsheetNames;
}

/** What is asked about one match, once it has been read. */
export type MatchFormat = Omit<GameFormats, "read" | "jsonSchemas" | "spreadsheetNames">;
