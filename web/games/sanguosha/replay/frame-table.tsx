import type { ReactNode } from "react";
import type { Viewer } from "../../../../services/engine/contract.ts";
import { type NamedTable, namesAtTable } from "../../../features/judge/seating/lineup.ts";
import { arrowsOf } from "../table/arrows.ts";
import { deathMarks } from "../table/death-marks.ts";
import { Table } from "../table/table.tsx";
import { cardsIn, type Frame } from "./timeline/frames.ts";

interface Props {
  match: NamedTable;
  frame: Frame;
  viewer: Viewer;
}

export function FrameTable({ match, frame, viewer }: Props): ReactNode {
  const { state } = frame;
  return (
    <Table
      state={state}
      names={namesAtTable(match)}
      viewer={typeof viewer === "number" ? viewer : undefined}
      arrows={arrowsOf(frame.facts)}
      cards={cardsIn(frame)}
      marks={deathMarks(state)}
      openHands={viewer !== "spectator" && !state.physical}
    />
  );
}
