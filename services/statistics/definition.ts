import type { z } from "zod";
import type { FigureWords } from "../engine/figure-words.ts";
import type { Wording } from "../engine/wording.ts";
import type { FigureTable, FigureTables } from "./figure-table.ts";
import type { Statistics } from "./replies.ts";
import type { Sql } from "./scope.ts";

/** A part of the text report: a table of one row whole, or one measure of each row. */
export type ReportSection = readonly [table: string, measure?: string];

/** How a club's own roles are counted with the built-in ones of the same names. */
export interface Namesakes {
  /** In SQL: the role that this one is counted as. */
  role(column: string): string;
  /** The key of the board that this one is counted as. */
  board(key: string): string;
}

/** The measures of one table in which a player is ranked. */
interface RankedTable {
  /** The table's rows with a `player_id`, if its own relation has none. */
  readonly from?: string;
  /** The end that leads: the better one, or `most` where neither is better. */
  readonly first: Readonly<Record<string, "high" | "low" | "most">>;
}

/** How one game is counted. The rest of the statistics knows no more of a game than this. */
export interface StatisticsDefinition<Figures extends Statistics = Statistics> {
  readonly game: string;
  readonly words: FigureWords;
  /** For a `with` clause, after `played` and `seated`: the stored figures, unpacked. */
  readonly relations: Sql;
  /** `outcomes` has a row for each match. `overall` has one for each seat, with its `player_id`. */
  readonly tables: FigureTables & Readonly<Record<"outcomes" | "overall", FigureTable>>;
  /** Those that a player has a rating on. */
  readonly sides: readonly string[];
  /** The sides whose seats are not each other's partners. */
  readonly soloSides?: readonly string[];
  /** Where a player's findings are sought. */
  readonly habits: {
    /** In SQL over the relation of `overall`: the seats with the same value are compared. */
    readonly stratum: string;
    /** Measures of `overall`, each with the end that is better. */
    readonly betterEnd: Readonly<Record<string, "high" | "low">>;
  };
  /** By the name of the table. */
  readonly ranked: Readonly<Record<string, RankedTable>>;
  readonly namesakes?: Namesakes;
  /** What a player's history adds of their seat, each in SQL over its row, `own`. */
  readonly ownSeat: Readonly<Record<string, { readonly sql: string; readonly schema: z.ZodType }>>;
  /** The boards that can be asked for by name before anyone has played them. */
  readonly presets: readonly { readonly id: string; readonly board: string }[];
  boardName(key: string): Wording;
  /** The plain counts that scripts read from `fupan stats --json`. */
  summary(statistics: Figures): object;
  sections(ofPlayer: boolean): readonly ReportSection[];
}

/** The measures that findings are sought in, with a row for each stratum. */
export function habitsTable({ tables: { overall }, habits }: StatisticsDefinition): FigureTable {
  const measures = Object.entries(overall.measures).filter(([name]) => name in habits.betterEnd);
  const keyedBy = habits.stratum === "role" ? "role" : undefined;
  return {
    ...overall,
    key: habits.stratum,
    keyedBy,
    bySeat: true,
    measures: Object.fromEntries(measures),
  };
}
