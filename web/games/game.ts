import type { ComponentType } from "react";
import type { Wording } from "../../services/engine/wording.ts";
import type { MatchReply } from "../../services/matches/replies.ts";
import type { SightedProps } from "../features/coach/studies/puzzle/sighted.tsx";
import type { ConsoleProps } from "../features/judge/console/session.ts";
import type { NewMatchProps } from "../features/judge/new-match/match-form.tsx";
import type { ScreenProps } from "../features/judge/screen/feed.ts";
import type { StepViewProps } from "../features/replay/step-view.ts";
import type { OnDemand } from "../shared/ui/on-demand.tsx";
import type { Tone } from "../shared/ui/tag.tsx";

/** What a game brings to the pages that all games share. */
export interface PageGame {
  readonly id: string;
  readonly name: Wording;
  /** The keys of the boards that a filter offers before any has been played. */
  readonly usualBoards: readonly string[];
  boardName(key: string): Wording;
  roleName(role: string): Wording;
  /** By each winner that a match can have. */
  readonly victories: Readonly<Record<string, Wording>>;
  /** The colour of a side, or of a winner. */
  sideTone(side: string): Tone;
  /** A button on the club's page, which starts a match for one person. */
  readonly AgainstBots?: ComponentType;

  // Each page is loaded on demand, and is given only matches of this game.
  readonly Replay: ComponentType<{ match: MatchReply }>;
  readonly StepView: ComponentType<StepViewProps>;
  readonly PuzzleBoard: ComponentType<SightedProps>;
  readonly Screen: ComponentType<ScreenProps>;
  /** The form that opens a match with physical cards, and the judge's page that records it. */
  readonly NewMatch: ComponentType<NewMatchProps>;
  readonly Console: OnDemand<ConsoleProps>;
}
