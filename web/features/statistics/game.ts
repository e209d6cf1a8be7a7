import type { Messages } from "next-intl";
import type { ReactNode } from "react";
import type { FigureId, FigureWords } from "../../../services/engine/figure-words.ts";
import type { Wording } from "../../../services/engine/wording.ts";
import type { OwnSeat, Rate, Statistics } from "../../../services/statistics/replies.ts";
import type { Query } from "../../shared/address/query.ts";
import { requiredContext } from "../../shared/ui/required-context.ts";
import type { Tone } from "../../shared/ui/tag.tsx";

type Words = Messages["statistics"];

export interface TopicProps<Figures extends Statistics> {
  statistics: Figures;
  /** Whether they are one player's. */
  own: boolean;
}

interface FiguresTopic<Figures extends Statistics> {
  readonly id: keyof Words["topics"];
  Figures(props: TopicProps<Figures>): ReactNode;
}

/** In every request for figures: the pages count a custom role with the built-in one of its name. */
export const byRoleName = { namesakes: "joined" } as const;

/** How one game's figures are shown. The statistics and players pages know no more of a game. */
export interface GameFigures<
  Figures extends Statistics = Statistics,
  Seat extends OwnSeat = OwnSeat,
> {
  readonly id: string;
  readonly words: FigureWords;
  readonly topics: readonly [FiguresTopic<Figures>, ...FiguresTopic<Figures>[]];
  /** The measures of `overall` that the list of players has room for. */
  readonly columns: readonly string[];
  /** The `winner` of a match that nobody won or lost, if the game has such matches. */
  readonly draw?: string;
  /** Those that a player has a rating on, with their names. */
  readonly sides: Readonly<Record<string, Wording>>;
  /** The search for the moments that show a finding. Null where whole matches show it. */
  momentsOf(measure: string, verdict: "better" | "worse"): Query | null;
  /** The colour of what a rate is about. It only repeats what the name says. */
  toneOf(figure: FigureId): Tone;
  /** That of the role which a row is about. */
  emblemOf(figure: FigureId): string | null;
  /** The top of a player's page. The first is the win rate, whose matches are their history. */
  headlines(statistics: Figures): readonly [Rate, ...Rate[]];
  /** Beside their history, and then below it. */
  PlayerCards(props: { statistics: Figures }): ReactNode;
  MoreCards?(props: { statistics: Figures }): ReactNode;
  /** A player's part in one match, as a line of text. */
  SeatSummary(props: { own: Seat }): ReactNode;
}

/** The game whose figures the page shows. */
export const [FiguresContext, useGameFigures] = requiredContext<GameFigures>("<WithFigures>");
