import type { ReactNode } from "react";
import type { Viewer } from "../../../../services/engine/contract.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { seatNames } from "../../../features/judge/seating/lineup.ts";
import { arrowsOf } from "../table/arrows.ts";
import { deathMarks } from "../table/death-marks.ts";
import { Table } from "../table/table.tsx";
import { cardsIn, type Frame } from "./timeline/frames.ts";

interface Props {
  match: Pick<MatchReply, "players" | "names">;
  frame: Frame;
  viewer: Viewer;
}

export function FrameTable({ match, frame, viewer }: Props): ReactNode {
  const { state } = frame;
  return (
    <Table
      state={state}
      names={seatNames(match.players, match.names)}
      viewer={typeof viewer === "number" ? viewer : undefined}
      arrows={arrowsOf(frame.facts)}
      cards={cardsIn(frame)}
      marks={deathMarks(state)}
      openHands={viewer !== "spectator" && !state.physical}
    />
  );
}
