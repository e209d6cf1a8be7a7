import type { Game, Typed } from "../engine/contract.ts";
import type { MatchEvent } from "../engine/history/events.ts";
import type { MatchRecord } from "../engine/history/record.ts";
import type { Texts } from "../engine/text.ts";
import type { ImportedMatch } from "../matches/bulk-store.ts";
import type { Encoding } from "./file/encodings.ts";

/** A file's match, played through the rules and ready to be told or stored. */
export interface RecordedMatch<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
> {
  readonly game: Game<State, Command, Fact>;
  readonly record: MatchRecord<State, Command, Fact>;
  readonly events: readonly MatchEvent[];
  readonly texts: Texts;
  readonly players: ImportedMatch["players"];
  /** The id of the match that the file was exported from. */
  readonly exportedFrom: string | null;
  /** What a file that is not Unicode was read as. */
  readonly encoding?: Encoding;
  /** A scenario: nobody played it, so it is told and never stored. */
  readonly imagined?: true;
}
