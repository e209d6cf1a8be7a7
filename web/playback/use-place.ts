import { useEffect, useMemo, useState } from "react";
import type { MatchReply } from "../../services/matches/replies.ts";
import { setQuery, useQuery } from "../address/query.ts";
import { counterpart, parseStep } from "./places.ts";
import type { AnyFrame, Story } from "./story.ts";

/** Where the reader is in a match, and how much of it they are shown. */
export interface Place<Frame extends AnyFrame = AnyFrame> {
  readonly story: Story<Frame>;
  readonly frame: Frame;
  /** The frames that the page may tell of. Unspoiled, even their number would give the end away. */
  readonly known: readonly Frame[];
  readonly unspoiled: boolean;
  /** Whether there are frames beyond those known. */
  readonly veiled: boolean;
  readonly atEnd: boolean;
  readonly goTo: (index: number) => void;
  readonly setUnspoiled: (unspoiled: boolean) => void;
}

interface Position {
  /** Null follows a running match as it goes on. */
  readonly index: number | null;
  readonly furthest: number;
  readonly unspoiled: boolean;
}

/** Safari throws once the address has changed 100 times in a few seconds, as a slider would. */
const addressPause = 150;

function useAddressOf({ index, unspoiled }: Position): void {
  useEffect(() => {
    const query = { step: index, unspoiled: unspoiled ? 1 : null };
    const { pathname } = location;
    const timer = setTimeout(() => location.pathname === pathname && setQuery(query), addressPause);
    return () => clearTimeout(timer);
  }, [index, unspoiled]);
}

export function usePlace<Match extends MatchReply, Frame extends AnyFrame>(
  match: Match,
  storyOf: (match: Match, unspoiled: boolean) => Story<Frame>,
): Place<Frame> {
  const query = useQuery(["step", "unspoiled"]);
  const [position, setPosition] = useState<Position>(() => {
    const index = parseStep(query.step) ?? (match.over ? 0 : null);
    // A spectator's steps are numbered as the unspoiled ones are, so a link outlives the match.
    const unspoiled = query.unspoiled === "1" || match.view === "spectator";
    return { index, furthest: index ?? 0, unspoiled };
  });
  useAddressOf(position);

  const { unspoiled } = position;
  const story = useMemo(() => storyOf(match, unspoiled), [storyOf, match, unspoiled]);
  const { frames } = story;
  const last = frames.length - 1;
  const frame = frames[Math.min(position.index ?? last, last)];
  if (!frame) throw new Error("A match begins with its board.");
  const furthest = unspoiled && match.over ? Math.max(position.furthest, frame.index) : last;
  const known = useMemo(() => frames.slice(0, furthest + 1), [frames, furthest]);

  const goTo = (wanted: number): void => {
    const index = Math.max(0, Math.min(wanted, last));
    const follows = index === last && !match.over;
    setPosition({ index: follows ? null : index, furthest: Math.max(furthest, index), unspoiled });
  };
  const setUnspoiled = (wanted: boolean): void => {
    const index = counterpart(frame, frames, storyOf(match, wanted).frames);
    setPosition({ index: position.index === null ? null : index, furthest: 0, unspoiled: wanted });
  };
  const [veiled, atEnd] = [furthest < last, frame.index === last];
  return { story, frame, known, unspoiled, veiled, atEnd, goTo, setUnspoiled };
}
