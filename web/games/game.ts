import type { ComponentType } from "react";
import type { Teaching } from "../../services/engine/teaching/teaching.ts";
import type { Wording } from "../../services/engine/wording.ts";
import type { FullMatch, MatchReply } from "../../services/matches/replies.ts";
import type { OverlayProps } from "../features/broadcast/use-scene.ts";
import type { SeatReplayProps } from "../features/coach/studies/puzzle/seat-replay.tsx";
import type { ConsoleProps } from "../features/judge/console/session.ts";
import type { NewMatchProps } from "../features/judge/new-match/match-form.tsx";
import type { PaperGame } from "../features/judge/paper/game.ts";
import type { ScreenProps } from "../features/judge/screen/feed.ts";
import type { DayGame } from "../features/league/match-days/game.ts";
import type { RegulationsGame } from "../features/league/regulations/game.ts";
import type { Recapper } from "../features/replay/share/recap.ts";
import type { StepViewProps } from "../features/replay/step-view.ts";
import type { RoomGame } from "../features/room/game.ts";
import type { GameFigures } from "../features/statistics/game.ts";
import type { ExtraMessages } from "../shared/i18n/messages.ts";
import type { Lazy } from "../shared/ui/lazy.ts";
import type { Tone } from "../shared/ui/tag.tsx";

/** Little enough for a list of matches to load. */
export interface GameNames {
  /** The keys of the boards that a filter offers before any has been played. */
  readonly usualBoards: readonly string[];
  boardName(key: string): Wording;
  roleName(role: string): Wording;
  /** For `Emblem` and `drawEmblem`. */
  emblemOf(role: string): string;
  /** By each winner that a match can have. */
  readonly victories: Readonly<Record<string, Wording>>;
  /** The colour of a side, or of a winner. */
  sideTone(side: string): Tone;
}

type LazyComponent<Props> = Lazy<ComponentType<Props>>;

/**
 * All that a game gives the pages. Every page has this of every game, so beyond the id and the name
 * it holds only loaders. A part is given only matches of its own game.
 */
export interface PageGame {
  readonly id: string;
  readonly name: Wording;
  readonly names: Lazy<GameNames>;
  /** Merged into the shared ones, for whatever `WithGamePart` draws. */
  readonly messages: ExtraMessages<{ statistics: { onePlayer: string; playerLegend: string } }>;
  /** The part of those that a replay needs, where that is much less. */
  readonly replayMessages?: ExtraMessages;

  /** The form that opens a match with physical cards, and the judge's page that records it. */
  readonly newMatch: LazyComponent<NewMatchProps>;
  readonly console: LazyComponent<ConsoleProps>;
  readonly screen: LazyComponent<ScreenProps>;
  /** What a stream lays over its camera. */
  readonly overlay: LazyComponent<OverlayProps>;
  readonly paper: Lazy<PaperGame>;
  readonly matchDay: Lazy<DayGame>;
  /** For a game whose `ServerGame` has leagues. */
  readonly regulations?: Lazy<RegulationsGame>;

  readonly room: Lazy<RoomGame>;
  /** A button on the club's page, which starts a match for one person. */
  readonly againstBots?: LazyComponent<object>;

  readonly replay: LazyComponent<{ match: MatchReply }>;
  readonly recap: Lazy<Recapper>;
  readonly branch: LazyComponent<{ match: FullMatch }>;
  readonly figures: Lazy<GameFigures>;

  readonly teaching: Lazy<Teaching>;
  /** A study's tables, made with `onDemand`. */
  readonly StepView: ComponentType<StepViewProps>;
  readonly PuzzleBoard: ComponentType<SeatReplayProps>;
}

/** A game whose names have come. */
export interface NamedGame extends PageGame, GameNames {}
