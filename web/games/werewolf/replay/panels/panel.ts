import type { SeatNames } from "../../../../features/judge/seating/seat-names.ts";
import type { Place } from "../../../../features/replay/use-place.ts";
import type { Frame } from "../story/frames.ts";
import type { Match } from "../story/story.ts";

/** A panel tells only of `place.known`, so that none can spoil the match. */
export interface PanelProps {
  match: Match;
  place: Place<Frame>;
  names: SeatNames;
}
