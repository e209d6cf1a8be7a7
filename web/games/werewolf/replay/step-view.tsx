import type { ReactNode } from "react";
import { seatNames } from "../../../features/judge/seating/seat-names.ts";
import { type StepViewProps, useStepFrame } from "../../../features/replay/step-view.ts";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { timelineOf } from "./timeline/timeline.ts";

export function StepView(props: StepViewProps): ReactNode {
  const { timeline, frame } = useStepFrame(props, timelineOf);
  const names = seatNames(props.match.players, props.match.names);
  if (!frame) return null;
  return (
    <>
      <FrameTable frame={frame} names={names} />
      <Caption frame={frame} timeline={timeline} names={names} />
    </>
  );
}
