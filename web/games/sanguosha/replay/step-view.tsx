import type { ReactNode } from "react";
import { type StepViewProps, useStepFrame } from "../../../features/replay/step-view.ts";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { timelineOf } from "./timeline/timeline.ts";

export function StepView(props: StepViewProps): ReactNode {
  const { timeline, frame } = useStepFrame(props, timelineOf);
  if (!frame) return null;
  return (
    <>
      <FrameTable match={props.match} frame={frame} viewer={props.viewer} />
      <Caption frame={frame} timeline={timeline} />
    </>
  );
}
