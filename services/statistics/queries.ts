import { z } from "zod";
import { playedOnSchema } from "../engine/history/schema.ts";
import { refusal } from "../engine/refusal.ts";
import { type Infer, idSchema } from "../engine/reply-schemas.ts";
import { refusedAs } from "../errors/schema-fault.ts";
import { findServerGame, games } from "../games/index.ts";
import { leagueFilters } from "../matches/filter.ts";
import type { StatisticsDefinition } from "./definition.ts";
import { allSides } from "./ratings/strength.ts";
import { countedKind } from "./replies.ts";

const backwards = refusal(
  "dates-backwards",
  "The last date is before the first.",
  "结束日期早于开始日期。",
);
const noSuchSort = refusal(
  "no-such-sort",
  "This game has no such figure to sort by.",
  "这个游戏没有这项统计，无法按它排序。",
);
const noSuchSide = refusal("no-such-side", "This game has no such side.", "这个游戏没有这个阵营。");

const whole = (least: number, most: number): z.ZodCoercedNumber =>
  z.coerce.number().int().min(least).max(most);

export const player = idSchema.optional().describe("A player's id");
export const paging = { page: whole(1, 1_000_000).default(1), pageSize: whole(1, 100).default(20) };
export type Paging = Infer<z.ZodObject<typeof paging>>;
/** Matches with bots count under `bots`, and nowhere else. */
export const kindFilter = z.enum([...countedKind.options, "bots"]);

const usualGame = games[0].game.id;
/** No figure counts the matches of two games. */
const game = z
  .enum(games.map((each) => each.game.id))
  .optional()
  .describe(`The game to count: ${usualGame}, if left out`);
const key = z.string().max(200).optional().describe("The key of a player's link");
const search = z.string().max(200).default("").describe("Part of a name or an alias");

const namesakes = z
  .literal("joined")
  .optional()
  .describe("Counts a custom role, and its board, with the built-in one of the same name");

const matchFields = {
  game,
  namesakes,
  ...leagueFilters,
  from: playedOnSchema.optional().describe("The first day. Matches with no date are left out."),
  to: playedOnSchema.optional().describe("The last day"),
  board: z.string().max(2_000).optional().describe("A key from /statistics/boards"),
  kind: kindFilter.optional().describe("If left out, official and friendly matches without bots"),
};

/** Strict, since a misspelt filter would give believable figures of the wrong matches. */
export function filterWith<Fields extends z.ZodRawShape>(
  fields: Fields,
): z.ZodObject<typeof matchFields & Fields & { key: typeof key }, z.core.$strict> {
  const isInOrder = ({ from, to }: { from?: unknown; to?: unknown }): boolean => {
    return !from || !to || from <= to;
  };
  return z
    .strictObject({ ...matchFields, ...fields, key })
    .refine(isInOrder, { ...refusedAs(backwards), path: ["to"] });
}

type Choices = (definition: StatisticsDefinition) => readonly string[];
const sorts: Choices = ({ tables }) => ["name", "played", ...Object.keys(tables.overall.measures)];
const sides: Choices = (definition) => [allSides, ...definition.sides];

function ofAnyGame(choices: Choices): z.ZodEnum<Record<string, string>> {
  return z.enum([...new Set(games.flatMap(({ statistics }) => choices(statistics)))]);
}

/** An unknown game is a fault of its own. */
function offers(choices: Choices, choice: string, gameId = usualGame): boolean {
  const definition = findServerGame(gameId)?.statistics;
  return !definition || choices(definition).includes(choice);
}

export const gamesQuery = z.strictObject({ player, key });
export const ofGame = z.strictObject({ game, key });
export const boardsQuery = ofGame.extend({ namesakes });
export const ranksQuery = ofGame.extend({ season: leagueFilters.season });
export const playerQuery = filterWith({});

export const filterQuery = filterWith({ player });
export type Filter = Infer<typeof filterQuery>;

export const playersQuery = filterWith({
  search,
  least: whole(0, 1_000_000).default(0).describe("Leaves out those with fewer matches"),
  sort: ofAnyGame(sorts).default("played"),
  order: z.enum(["rising", "falling"]).optional().describe("If left out, only names rise"),
  ...paging,
}).refine(({ sort, game }) => offers(sorts, sort, game), {
  ...refusedAs(noSuchSort),
  path: ["sort"],
});
export type PlayersQuery = Infer<typeof playersQuery>;

export const figureQuery = filterWith({
  figure: z.string().max(2_100).describe("The `figure` of a rate, such as potions.onWolf:poison"),
  /** Keeps the matches in which it happened at least once, or failed to at least once. */
  only: z.enum(["hits", "misses"]).optional(),
  player,
  ...paging,
});
export type FigureQuery = Infer<typeof figureQuery>;

const as = z.enum(["opponents", "partners"]).default("opponents");
export const pairsQuery = filterWith({ as, search, ...paging });
export type PairsQuery = Infer<typeof pairsQuery>;

const side = ofAnyGame(sides).default(allSides);
const hasSide = (query: { side: string; game?: string }): boolean => {
  return offers(sides, query.side, query.game);
};
const ofSide = { ...refusedAs(noSuchSide), path: ["side"] };
export const historyQuery = ofGame.extend({ side, ...paging }).refine(hasSide, ofSide);
export const ratingsQuery = ofGame.extend({ side, search, ...paging }).refine(hasSide, ofSide);
export type RatingsQuery = Infer<typeof historyQuery>;
