import type { SeatNames } from "../../table/seat-names.ts";
import type { Match } from "../story/story.ts";
import type { Place } from "../use-place.ts";

/** A panel tells only of `place.known`, so that none can spoil the match. */
export interface PanelProps {
  match: Match;
  place: Place;
  names: SeatNames;
}
