import type { SeatNames } from "../../../../features/judge/seating/lineup.ts";
import type { Cursor } from "../../../../features/replay/timeline/use-cursor.ts";
import type { Frame } from "../timeline/frames.ts";
import type { ReplayMatch } from "../timeline/timeline.ts";

/** A panel tells only of `cursor.known`, so that none can spoil the match. */
export interface PanelProps {
  match: ReplayMatch;
  cursor: Cursor<Frame>;
  names: SeatNames;
}
