import type { ReactNode } from "react";
import { type StillProps, useStill } from "../../../features/replay/still.ts";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { storyOf } from "./story.ts";

export function Still(props: StillProps): ReactNode {
  const { story, frame } = useStill(props, storyOf);
  if (!frame) return null;
  return (
    <>
      <FrameTable match={props.match} frame={frame} viewer={props.viewer} />
      <Caption frame={frame} story={story} />
    </>
  );
}
