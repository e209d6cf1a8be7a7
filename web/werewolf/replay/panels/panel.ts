import type { Place } from "../../../playback/use-place.ts";
import type { SeatNames } from "../../../seating/seat-names.ts";
import type { Frame } from "../story/frames.ts";
import type { Match } from "../story/story.ts";

/** A panel tells only of `place.known`, so that none can spoil the match. */
export interface PanelProps {
  match: Match;
  place: Place<Frame>;
  names: SeatNames;
}
