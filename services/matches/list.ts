import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { SpeltRow } from "../clubs/players/pinyin.ts";
import { playersMatching } from "../clubs/players/search.ts";
import { chosenSeats, inSeason } from "./chosen-seats.ts";
import { type MatchFilter, type MatchQuery, pageSizes } from "./filter.ts";
import type { ListedMatch, MatchList, PlayedBoard } from "./replies.ts";

export interface ListScope {
  readonly clubId: string;
  /** For the holder of a player's link: only the ended matches that this player sat in. */
  readonly onlyOf?: string | null;
  /** Leaves out void matches and those with bots. */
  readonly onlyCounted?: boolean;
}

/** What the caller has looked up for the search. Only it knows what the games call their boards. */
export interface SearchLookups {
  /** The names that it spells in pinyin. */
  readonly spelt?: readonly SpeltRow[];
  /** The keys of the boards whose names hold the search. */
  readonly searchedBoards?: readonly string[];
}

type Condition = RawBuilder<boolean>;

const statuses: Record<NonNullable<MatchFilter["status"]>, Condition> = {
  running: sql`not matches.over and stopped is null`,
  over: sql`matches.over`,
  stopped: sql`stopped is not null`,
};

function seats(playerId: string): Condition {
  return sql`matches.id in (
    select match_id from match_seats
    where player_id = (select coalesce(merged_into, id) from players where id = ${playerId})
  )`;
}

function mentions(clubId: string, search: string, lookups: SearchLookups): Condition {
  const { searchedBoards: boards = [], spelt = [] } = lookups;
  // Lowering every title takes longer than the search, and Chinese has no capitals.
  const hasCase = search.toLowerCase() !== search.toUpperCase();
  const place = hasCase
    ? sql`strpos(lower(title), lower(${search}))`
    : sql`strpos(title, ${search})`;
  // The list's index has no boards, so they are asked about only when one is meant.
  const orOnBoard = boards.length > 0 ? sql`or board = any(${boards}::text[])` : sql``;
  // ILIKE would take % and _ for wildcards. The arrays hide their sizes from the planner: if it
  // expects too many seats to hash, it goes through them all for every match.
  return sql`(${place} > 0 ${orOnBoard} or matches.id in (select unnest(array(
    select match_id from match_seats where player_id = any(array${playersMatching(clubId, search, spelt)})
  ))))`;
}

/** A condition on `matches`. */
export function listedBy(
  { clubId, onlyOf, onlyCounted }: ListScope,
  query: MatchFilter & SearchLookups,
): Condition {
  const search = query.search?.trim();
  const chosen = chosenSeats(clubId, query);
  const conditions = [
    sql`matches.club_id = ${clubId}`,
    onlyOf && sql`(matches.over or stopped is not null) and ${seats(onlyOf)}`,
    onlyCounted && sql`kind <> 'void' and not bots`,
    search && mentions(clubId, search, query),
    query.game && sql`game = ${query.game}`,
    query.from && sql`played_on >= ${query.from}`,
    query.to && sql`played_on <= ${query.to}`,
    query.board && sql`board = ${query.board}`,
    query.season && inSeason(query.season),
    chosen && sql`matches.id = any(array(select match_id from (${chosen}) as chosen))`,
    query.kind && (query.kind === "bots" ? sql`bots` : sql`kind = ${query.kind}`),
    query.status && statuses[query.status],
    query.winner && sql`winner = ${query.winner}`,
  ];
  return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

/** The most played first. */
export async function playedBoards(db: Db, scope: ListScope): Promise<PlayedBoard[]> {
  const { rows } = await sql<PlayedBoard>`
    select game, board from matches where ${listedBy(scope, {})}
    group by game, board order by count(*) desc, game, board`.execute(db);
  return rows;
}

/** Read from the derived rows, which hold no secret of a running match but its length. */
export async function listMatches(
  db: Db,
  scope: ListScope,
  query: MatchQuery & SearchLookups,
): Promise<MatchList> {
  const { page = 1, pageSize = pageSizes.usual } = query;
  const condition = listedBy(scope, query);
  const order = sql`order by played_on desc nulls last, created_at desc, id`;
  // What is costly to find is found once, for the count and the page. The rest is read off an index.
  const isCostly = query.search || query.season || query.team || query.opponent;
  const listed = sql<ListedMatch>`
    select id, game, title, played_on as "playedOn", kind, board, seats, round, page.over, stopped,
      winner, bots, figures -> 'resultOnly' is not null as "resultOnly",
      (select json_build_object('id', id, 'name', name) from accounts where id = judge_id) as judge,
      (
        select coalesce(json_agg(json_build_object(
          'seat', seat,
          'player', (select json_build_object('id', id, 'name', name) from players where id = player_id),
          'role', role, 'side', side, 'won', won
        ) order by seat), '[]')
        from match_seats where match_id = page.id
      ) as "table"
    from matches as page where id = any(array(
      select id from found ${order} limit ${pageSize} offset ${(page - 1) * pageSize}
    ))
    ${order}`;
  const { rows } = await sql<Pick<MatchList, "matches" | "total">>`
    with found as ${isCostly ? sql`materialized` : sql`not materialized`} (
      select id, played_on, created_at from matches where ${condition}
    )
    select (select count(*) from found) as total, to_json(array(select listed from (${listed}) as listed)) as matches
  `.execute(db);
  return { matches: [], total: 0, ...rows[0], page, pageSize };
}
