import type { z } from "zod";
import type { Cli } from "../cli/cli.ts";
import type { Bot } from "../engine/bots/bot.ts";
import type { Game, Typed } from "../engine/contract.ts";
import type { FactsByStep, PlayoutRules, Slip } from "../engine/playout/rules.ts";
import type { Teaching } from "../engine/teaching/teaching.ts";
import type { GameFormats } from "../exchange/game-formats.ts";
import type { GamePublishing } from "../exchange/site/game-publishing.ts";
import type { Scoring } from "../league/points/scoring.ts";
import type { Leagues } from "../league/regulations/leagues.ts";
import type { GameDemo } from "../simulation/game-demo.ts";
import type { GameSimulation } from "../simulation/simulate.ts";
import type { StatisticsDefinition } from "../statistics/definition.ts";

/** As much of a game as it takes to play a match of it. */
export interface PlayableGame {
  /** The rules. `game.id` names the game in routes, files and tables. */
  readonly game: Game;
  /** `decide` trusts a command's shape, so all that comes from outside passes this first. */
  readonly commandSchema: z.ZodType<Typed>;
  /** Plays the seats of a room that no person has. */
  readonly bot: Bot;
}

export interface GameCoach {
  /** The moments that can be searched for, and the choices that make puzzles. */
  readonly teaching: Teaching;
  /** How bots play on from a step, for a match's win curve. */
  readonly playoutRules: PlayoutRules;
  /** The choices that went against the chooser's own side, marked on that curve. */
  slipsOf(history: FactsByStep): Slip[];
  /** Of the module that exports this as `coach`. The playout worker loads no more, to start quickly. */
  readonly moduleUrl: string;
}

/**
 * All that the server knows of a game: the value in `games/GAME/index.ts`. Nothing that a game
 * imports may import the list in `games/index.ts`, which would be a circle as the modules load.
 */
export interface ServerGame extends PlayableGame {
  /** Its files, in and out. */
  readonly formats: GameFormats;
  /** Its figures, and the sides that are rated. */
  readonly statistics: StatisticsDefinition;
  /** What a league can give points for. */
  readonly scoring: Scoring;
  /** Real leagues' boards, house rules, clocks and points, for a club or a season to take up. */
  readonly leagues?: Leagues;
  /** For a game whose facts hold what players said. */
  readonly publishing?: GamePublishing;
  readonly coach: GameCoach;
  /** The matches of `fupan simulate`. */
  readonly simulation: GameSimulation;
  /** Its share of the demo club. */
  readonly demo: GameDemo;
  /** Each adds a command that only this game has to `fupan`. */
  readonly cliCommands?: readonly ((cli: Cli) => void)[];
}

/** Matches and rooms are handed their games, so that a test can bring one of its own. */
export type Games = readonly PlayableGame[];

export function gameAmong<Listed extends { game: Game }>(
  games: readonly Listed[],
  id: string,
): Listed {
  const found = games.find(({ game }) => game.id === id);
  if (!found) throw new Error(`A match of "${id}" is stored, which this Fupan does not know.`);
  return found;
}
