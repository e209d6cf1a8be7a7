import type { ReactNode } from "react";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { Sighted, type SightedProps } from "../../../features/coach/studies/puzzle/sighted.tsx";
import { seatNames } from "../../../features/judge/seating/seat-names.ts";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { publicTimeline } from "./timeline/timeline.ts";

export function PuzzleBoard({ puzzle }: SightedProps): ReactNode {
  const names = seatNames(puzzle.players, puzzle.names);
  return (
    <Sighted
      puzzle={puzzle}
      game={werewolf}
      timelineOf={publicTimeline}
      table={(frame) => <FrameTable frame={frame} names={names} />}
      caption={(frame, timeline) => <Caption frame={frame} timeline={timeline} names={names} />}
    />
  );
}
