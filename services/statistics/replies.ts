import { z } from "zod";
import { tableName } from "../engine/figure-words.ts";
import { matchKinds } from "../engine/history/events.ts";
import { type Infer, namedSchema, optionalText, pageFields } from "../engine/reply-schemas.ts";
import { games } from "../games/index.ts";
import type { StatisticsDefinition } from "./definition.ts";
import type { FigureTable } from "./figure-table.ts";
import { pairsTable } from "./pairings.ts";

// What the statistics routes give. This reads the list of games, so a game imports only its types.

const estimate = z
  .object({ rate: z.number(), low: z.number(), high: z.number() })
  .nullable()
  .describe("From 0 to 1 but for an average, with a 95% interval whose trials are matches");
export type Estimate = NonNullable<Infer<typeof estimate>>;

export const rateSchema = z
  .object({
    figure: z.string().describe("Names it to /statistics/matches"),
    count: z.int(),
    of: z.int(),
    matches: z.int().describe("How many matches the `of` chances come from"),
    average: z.literal(true).optional().describe("`count` is an amount, over `of` seats"),
    /** Null if there was no chance. */
    estimate,
  })
  .meta({ id: "Rate" });
export type Rate = Infer<typeof rateSchema>;
export type Rates<Measure extends PropertyKey = string> = Readonly<Record<Measure, Rate>>;
export type Row<Measure extends PropertyKey = string> = Rates<Measure> & { readonly key: string };

export const updating = z.boolean().describe("The latest changes are still being worked in");
export const person = z.object({ id: z.uuid(), name: z.string() });
/** A void match reaches no figure. */
export const countedKind = z.enum(matchKinds).exclude(["void"]);

function ratesIn<Name extends string>(table: FigureTable<Name>): Record<Name, typeof rateSchema> {
  const fields = Object.keys(table.measures).map((name) => [name, rateSchema]);
  return Object.fromEntries(fields);
}

/** One shape for each game: what all have in common, and then its own fields. */
function ofEachGame<Common extends z.ZodRawShape>(
  common: z.ZodObject<Common>,
  fieldsOf: (definition: StatisticsDefinition) => z.ZodRawShape,
): z.ZodType<z.output<typeof common>, z.input<typeof common>> {
  const shapes = games.map(({ statistics }) => {
    const shape: Common = { ...common.shape, ...fieldsOf(statistics) };
    return z.object(shape).describe(statistics.words.game.en);
  });
  return z.union(shapes);
}

const anyStatistics = z.object({ matches: z.int(), updating: updating.optional() });
export const statisticsSchema = ofEachGame(anyStatistics, ({ tables, words }) => {
  const schemas = Object.entries(tables).map(([name, table]) => {
    const rates = ratesIn(table);
    const rows = table.key ? z.object({ key: z.string(), ...rates }).array() : z.object(rates);
    return [name, rows.describe(tableName(words, name).en)];
  });
  return Object.fromEntries(schemas);
});
/** Beside `matches` are the tables of the game. */
export type Statistics = Infer<typeof anyStatistics>;

/** A game's tables, from the names of their measures. A `Total` has one row, and no key. */
export type StatisticsOf<Measures, Total extends keyof Measures> = Statistics & {
  readonly [Table in keyof Measures]: Table extends Total
    ? Rates<keyof Measures[Table]>
    : readonly Row<keyof Measures[Table]>[];
};

/** The win rate over the matches that lead up to this one, itself included. */
const trendPoint = z.object({
  match: z.uuid(),
  number: z.int().describe("Counted from the player's first match"),
  playedOn: optionalText,
  won: z.boolean(),
  count: z.int(),
  of: z.int(),
  estimate,
});
export type TrendPoint = Infer<typeof trendPoint>;

export const playerStatisticsSchema = z.object({
  player: person,
  statistics: statisticsSchema,
  trend: trendPoint.array(),
});
export type PlayerStatistics = Infer<typeof playerStatisticsSchema>;

const listedPlayer = person.extend({
  played: z.int(),
  team: person.nullish().describe("In the filter's season, or else in the newest open one"),
});
/** Beside these are the rates of the game's `overall`. */
export type ListedPlayer = Infer<typeof listedPlayer>;

export const playerListSchema = z.object({
  players: ofEachGame(listedPlayer, ({ tables }) => ratesIn(tables.overall)).array(),
  ...pageFields,
  updating: updating.optional(),
});
export type PlayerList = Infer<typeof playerListSchema>;

const noRates = z.object<Record<string, typeof rateSchema>>({});
const overall = ofEachGame(noRates, ({ tables }) => ratesIn(tables.overall));
export const comparisonSchema = z.object({ own: overall, club: overall, updating });
export type Comparison = Infer<typeof comparisonSchema>;

export type PairMeasure = "wonWith" | "wonAgainst" | "lostAgainst";
/** Another player, and how it went for this one. */
const pair = person.extend(ratesIn(pairsTable));
export type Pair = Infer<typeof pair>;
export const pairListSchema = z.object({ pairs: pair.array(), ...pageFields });
export type PairList = Infer<typeof pairListSchema>;

const ownSeat = z.object({ seat: z.int(), role: z.string(), won: z.boolean() });
export type OwnSeat = Infer<typeof ownSeat>;
/** With the fields that a game's `ownSeat` adds. */
export type OwnSeatOf<Fields extends StatisticsDefinition["ownSeat"]> = OwnSeat & {
  readonly [Name in keyof Fields]: Infer<Fields[Name]["schema"]>;
};

const seatOfEachGame = ofEachGame(ownSeat, (definition) => {
  const fields = Object.entries(definition.ownSeat).map(([name, { schema }]) => [name, schema]);
  return Object.fromEntries(fields);
});

const countedMatch = z.object({
  id: z.uuid(),
  title: optionalText,
  playedOn: optionalText,
  kind: countedKind,
  board: z.string(),
  winner: z.string(),
  count: z.int().describe("With `of`, what this match adds to the figure"),
  of: z.int(),
  seat: seatOfEachGame.nullable().describe("That of the filter's player, if it has one"),
});
export type CountedMatch = Infer<typeof countedMatch>;

export const countedMatchesSchema = z.object({
  matches: countedMatch.array().describe("The latest first; those without a date last"),
  ...pageFields,
  updating: updating.optional(),
});
export type CountedMatches = Infer<typeof countedMatchesSchema>;

export const boardListSchema = z.object({
  boards: z.object({ board: z.string(), matches: z.int() }).array().describe("The commonest first"),
});
export type BoardList = Infer<typeof boardListSchema>;

const playedGame = z.object({
  game: z.string(),
  matches: z.int().describe("Finished, and without bots"),
  withBots: z.int(),
});
export type PlayedGame = Infer<typeof playedGame>;
export const gameListSchema = z.object({ games: playedGame.array() });
export type GameList = Infer<typeof gameListSchema>;

/** Its name has its competition's in it. */
const seasonChoice = namedSchema.extend({ game: z.string(), teams: namedSchema.array() });
export type SeasonChoice = Infer<typeof seasonChoice>;
export const seasonChoicesSchema = z.object({ seasons: seasonChoice.array() });
export type SeasonChoices = Infer<typeof seasonChoicesSchema>;
