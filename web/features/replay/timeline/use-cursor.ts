import { useEffect, useMemo, useState } from "react";
import type { Viewer } from "../../../../services/engine/contract.ts";
import { isEnded } from "../../../../services/engine/history/status.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import {
  counterpart,
  frameAt,
  type Perspective,
  parseStep,
  parseViewer,
  queryOf,
} from "./navigation.ts";
import type { AnyFrame, Timeline } from "./timeline.ts";

/** Where the reader is in a match, and how much of it they are shown. */
export interface Cursor<Frame extends AnyFrame = AnyFrame> extends Perspective {
  readonly timeline: Timeline<Frame>;
  readonly frame: Frame;
  /** The frames that the page may tell of. Unspoiled, even their number would give the end away. */
  readonly known: readonly Frame[];
  /** Whether there are frames beyond those known. */
  readonly moreHidden: boolean;
  readonly atEnd: boolean;
  /** Whether the address named a step that a correction has since removed. */
  readonly stepRemoved: boolean;
  readonly goTo: (index: number) => void;
  readonly setPerspective: (perspective: Perspective) => void;
}

interface Position extends Perspective {
  /** Null follows a running match as it goes on. */
  readonly index: number | null;
  readonly furthest: number;
  readonly stepRemoved?: boolean;
  /** Where the reader last stepped. Each view rounds down from there, and not from the view before. */
  readonly origin?: { readonly frame: AnyFrame; readonly frames: readonly AnyFrame[] };
}

const parameters = ["step", "at", "part", "as", "unspoiled"] as const;

function positionNamed(
  query: Record<(typeof parameters)[number], string>,
  match: MatchReply,
  timelineFor: (viewer: Viewer) => Timeline,
): Position {
  // A spectator's steps are numbered as the unspoiled ones are, so a link outlives the match.
  const unspoiled = query.unspoiled === "1" || match.view === "spectator";
  const named = isEnded(match) ? parseViewer(query.as, match.seats) : null;
  const viewer = named ?? (unspoiled ? "spectator" : "judge");
  // A spectator is told no step's id.
  const frame = query.at && match.view === "full" ? frameAt(timelineFor(viewer), query) : null;
  const index = frame?.index ?? parseStep(query.step) ?? (isEnded(match) ? 0 : null);
  return { index, furthest: index ?? 0, viewer, unspoiled, stepRemoved: frame === undefined };
}

export function useCursor<Match extends MatchReply, Frame extends AnyFrame>(
  match: Match,
  timelineOf: (match: Match, viewer: Viewer) => Timeline<Frame>,
): Cursor<Frame> {
  const query = useQuery(parameters);
  const named = (): Position => positionNamed(query, match, (viewer) => timelineOf(match, viewer));
  const [position, setPosition] = useState(named);

  // A link to a step of the match that is open changes only the address. Such a link has no
  // number, which tells it from the addresses that are written here.
  const linked = query.step ? "" : query.at;
  const [followed, setFollowed] = useState(linked);
  if (followed !== linked) {
    setFollowed(linked);
    if (linked) setPosition(named());
  }

  const { viewer, unspoiled, stepRemoved = false } = position;
  const timeline = useMemo(() => timelineOf(match, viewer), [timelineOf, match, viewer]);
  useEffect(() => setQuery(queryOf(timeline, position.index, position)), [timeline, position]);
  const { frames } = timeline;
  const last = frames.length - 1;
  const frame = frames[Math.min(position.index ?? last, last)];
  if (!frame) throw new Error("A match begins with its board.");
  const furthest = unspoiled && isEnded(match) ? Math.max(position.furthest, frame.index) : last;
  const known = useMemo(() => frames.slice(0, furthest + 1), [frames, furthest]);

  const goTo = (wanted: number): void => {
    const reached = Math.max(0, Math.min(wanted, last));
    const index = reached === last && !isEnded(match) ? null : reached;
    setPosition({ index, furthest: Math.max(furthest, reached), viewer, unspoiled });
  };
  const setPerspective = (perspective: Perspective): void => {
    const origin = position.origin ?? { frame, frames };
    const index = counterpart(
      origin.frame,
      origin.frames,
      timelineOf(match, perspective.viewer).frames,
    );
    setPosition({
      ...perspective,
      index: position.index === null ? null : index,
      furthest: 0,
      origin,
    });
  };
  const [moreHidden, atEnd] = [furthest < last, frame.index === last];
  return {
    timeline,
    frame,
    known,
    viewer,
    unspoiled,
    moreHidden,
    atEnd,
    stepRemoved,
    goTo,
    setPerspective,
  };
}
