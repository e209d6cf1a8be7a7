import { z } from "zod";
import { refusal } from "../engine/refusal.ts";
import { refusedAs } from "../errors/schema-fault.ts";
import type { Findings } from "./findings/replies.ts";
import { countings } from "./games.ts";
import { pairsTable } from "./pairings.ts";
import { boardsQuery, paging, queryOf, search } from "./queries.ts";
import { allSides } from "./ratings/model.ts";
import type { PlayerRatings, RatingList, RatingsQuery } from "./ratings/replies.ts";
import type { Comparison, Filter, PairList, PairsQuery } from "./replies.ts";
import { ofEachGame, paged, person, rate, ratesIn, replyOf, updating } from "./reply-schema.ts";

// What the routes of ratings, records and findings take and give.

const noSuchSide = refusal("no-such-side", "This game has no such side.", "这个游戏没有这个阵营。");

function hasSide({ game = countings[0].game, side }: RatingsQuery): boolean {
  const others = countings.filter((each) => each.game === game && !each.sides.includes(side));
  return side === allSides || others.length === 0;
}

const side = z.enum([allSides, ...countings.flatMap(({ sides }) => sides)]).default(allSides);
const ofSide = { ...refusedAs(noSuchSide), path: ["side"] };

export const historyQuery = boardsQuery.extend({ side, ...paging }).refine(hasSide, ofSide);
export const ratingsQuery = boardsQuery.extend({ side, search, ...paging }).refine(hasSide, ofSide);
export const pairsQuery = queryOf<Omit<Filter, "player"> & PairsQuery>({
  as: z.enum(["opponents", "partners"]).default("opponents"),
  search,
  ...paging,
});

const rating = z.object({
  rating: z.int().describe("In points, of which a newcomer has 1500"),
  low: z.int().describe("With `high`, a 95% interval"),
  high: z.int(),
  matches: z.int(),
});

export const ratingsReply = replyOf<RatingList>({
  players: rating.extend({ ...person.shape, rank: z.int() }).array(),
  ...paged,
  updating,
});

export const historyReply = replyOf<PlayerRatings>({
  ratings: rating.extend({ side: z.string(), rank: z.int(), rated: z.int() }).array(),
  history: rating
    .extend({ match: z.uuid(), playedOn: z.string().nullable(), won: z.boolean(), change: z.int() })
    .array()
    .describe("The rating on `side` after each match, the latest first"),
  page: z.int(),
  pageSize: z.int(),
  updating,
});

export const pairsReply = replyOf<PairList>({
  pairs: person.extend(ratesIn(pairsTable)).array(),
  ...paged,
});

const overall = ofEachGame(({ tables }) => ratesIn(tables.overall));
export const comparisonReply = replyOf<Comparison>({ own: overall, club: overall, updating });

export const findingsReply = replyOf<Findings>({
  findings: z.array(
    z.object({
      measure: z.string(),
      rate,
      verdict: z.enum(["better", "worse", "even", "too-few"]),
      expected: z.number().nullable().describe("The others' rate with the same roles"),
      p: z.number().nullable().describe("Of this comparison alone"),
    }),
  ),
  leastMatches: z.int(),
  updating,
});
