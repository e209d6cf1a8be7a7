import { useMemo, useState } from "react";
import type { Viewer } from "../../../services/engine/contract.ts";
import { isEnded } from "../../../services/engine/history/stop.ts";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { useQuery } from "../../shared/address/query.ts";
import { counterpart, frameAt, type Outlook, parseStep, parseViewer, queryOf } from "./places.ts";
import type { AnyFrame, Story } from "./story.ts";
import { useAddressOf } from "./use-address-of.ts";

/** Where the reader is in a match, and how much of it they are shown. */
export interface Place<Frame extends AnyFrame = AnyFrame> extends Outlook {
  readonly story: Story<Frame>;
  readonly frame: Frame;
  /** The frames that the page may tell of. Unspoiled, even their number would give the end away. */
  readonly known: readonly Frame[];
  /** Whether there are frames beyond those known. */
  readonly veiled: boolean;
  readonly atEnd: boolean;
  /** Whether the address named a step that a correction has since removed. */
  readonly strayed: boolean;
  readonly goTo: (index: number) => void;
  readonly look: (outlook: Outlook) => void;
}

interface Position extends Outlook {
  /** Null follows a running match as it goes on. */
  readonly index: number | null;
  readonly furthest: number;
  readonly strayed?: boolean;
  /** Where the reader last stepped. Each view rounds down from there, and not from the view before. */
  readonly origin?: { readonly frame: AnyFrame; readonly frames: readonly AnyFrame[] };
}

const parameters = ["step", "at", "part", "as", "unspoiled"] as const;

function positionNamed(
  query: Record<(typeof parameters)[number], string>,
  match: MatchReply,
  storyFor: (viewer: Viewer) => Story,
): Position {
  // A spectator's steps are numbered as the unspoiled ones are, so a link outlives the match.
  const unspoiled = query.unspoiled === "1" || match.view === "spectator";
  const named = isEnded(match) ? parseViewer(query.as, match.seats) : null;
  const viewer = named ?? (unspoiled ? "spectator" : "judge");
  // A spectator is told no step's id.
  const frame = query.at && match.view === "full" ? frameAt(storyFor(viewer), query) : null;
  const index = frame?.index ?? parseStep(query.step) ?? (isEnded(match) ? 0 : null);
  return { index, furthest: index ?? 0, viewer, unspoiled, strayed: frame === undefined };
}

export function usePlace<Match extends MatchReply, Frame extends AnyFrame>(
  match: Match,
  storyOf: (match: Match, viewer: Viewer) => Story<Frame>,
): Place<Frame> {
  const query = useQuery(parameters);
  const named = (): Position => positionNamed(query, match, (viewer) => storyOf(match, viewer));
  const [position, setPosition] = useState(named);

  // A link to a step of the match that is open changes only the address. Such a link has no
  // number, which tells it from the addresses that are written here.
  const linked = query.step ? "" : query.at;
  const [followed, setFollowed] = useState(linked);
  if (followed !== linked) {
    setFollowed(linked);
    if (linked) setPosition(named());
  }

  const { viewer, unspoiled, strayed = false } = position;
  const story = useMemo(() => storyOf(match, viewer), [storyOf, match, viewer]);
  useAddressOf(useMemo(() => queryOf(story, position.index, position), [story, position]));
  const { frames } = story;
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
  const look = (outlook: Outlook): void => {
    const origin = position.origin ?? { frame, frames };
    const index = counterpart(origin.frame, origin.frames, storyOf(match, outlook.viewer).frames);
    setPosition({ ...outlook, index: position.index === null ? null : index, furthest: 0, origin });
  };
  const [veiled, atEnd] = [furthest < last, frame.index === last];
  return { story, frame, known, viewer, unspoiled, veiled, atEnd, strayed, goTo, look };
}
