import type { ReactNode } from "react";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { Sighted, type SightedProps } from "../../../features/coach/studies/puzzle/sighted.tsx";
import { seatNames } from "../../../features/judge/seating/seat-names.ts";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { publicStory } from "./story/story.ts";

export function PuzzleBoard({ puzzle }: SightedProps): ReactNode {
  const names = seatNames(puzzle.players, puzzle.names);
  return (
    <Sighted
      puzzle={puzzle}
      game={werewolf}
      storyOf={publicStory}
      table={(frame) => <FrameTable frame={frame} names={names} />}
      caption={(frame, story) => <Caption frame={frame} story={story} names={names} />}
    />
  );
}
