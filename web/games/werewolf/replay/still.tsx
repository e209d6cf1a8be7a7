import type { ReactNode } from "react";
import { seatNames } from "../../../features/judge/seating/seat-names.ts";
import { type StillProps, useStill } from "../../../features/replay/still.ts";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { storyOf } from "./story/story.ts";

export function Still(props: StillProps): ReactNode {
  const { story, frame } = useStill(props, storyOf);
  const names = seatNames(props.match.players, props.match.names);
  if (!frame) return null;
  return (
    <>
      <FrameTable frame={frame} names={names} />
      <Caption frame={frame} story={story} names={names} />
    </>
  );
}
