import type { MatchEvent } from "../games/record/events.ts";
import type { Texts } from "../games/text.ts";
import type { WholeMatch } from "../matches/whole.ts";
import type { WerewolfRecord } from "./recorder.ts";

/** A file's match, played through the rules and ready to be told or stored. */
export interface Reading {
  readonly record: WerewolfRecord;
  readonly events: readonly MatchEvent[];
  readonly texts: Texts;
  readonly players: WholeMatch["players"];
  /** The id of the match that the file was exported from. */
  readonly exportedFrom: string | null;
}
