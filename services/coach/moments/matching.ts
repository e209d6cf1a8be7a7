import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { serverGame } from "../../games/index.ts";
import type { Sql } from "../../statistics/scope.ts";
import type { MomentQuery } from "./schema.ts";

export interface MomentSearch extends MomentQuery {
  readonly clubId: string;
}

/** A moment that the club has this often turns up soon enough in its latest matches. */
const common = 10_000;

function conditionOf(search: MomentSearch): Sql {
  const { clubId, moment, by, on, byRole, onRole, relation, what, round } = search;
  const { namesakes } = serverGame(search.game).statistics;
  const counted = (column: string): Sql => {
    return sql.raw(search.namesakes && namesakes ? namesakes.role(column) : column);
  };
  const conditions = [
    sql`club_id = ${clubId} and kind = ${moment}`,
    by && sql`by_group in (${sql.join(by)})`,
    on && sql`on_group in (${sql.join(on)})`,
    byRole && sql`${counted("by_role")} = ${byRole}`,
    onRole && sql`${counted("on_role")} = ${onRole}`,
    relation && sql`relation = ${relation}`,
    what && sql`what = ${what}`,
    round && sql`round = ${round}`,
  ];
  return sql.join(conditions.filter(Boolean), sql` and `);
}

/** A list of one for each group; or, if any group will do, a single choice that says so. */
function eachOf(groups?: readonly string[]): (string[] | undefined)[] {
  return groups ? [...new Set(groups)].map((group) => [group]) : [undefined];
}

/** What nobody does belongs to the seat that it befalls. */
function partOfChosenSeats({ game, moment, part }: MomentSearch): Sql {
  const kind = serverGame(game).coach.teaching.kinds.find(({ id }) => id === moment);
  if (kind?.on && (part === "target" || !kind.by)) return sql`on_seat = any(own_seats)`;
  return kind?.by ? sql`by_seats && own_seats` : sql`true`;
}

/** Match by match. `offset 0` makes each look its moments up by their key. */
function throughMatches(condition: Sql): Sql {
  return sql`played, lateral (
    select * from moments where match_id = played.match_id and ${condition} offset 0
  ) as moment`;
}

/**
 * A `from` list that pairs each `moment` that fits with its match in `played`. The planner takes a
 * rare pairing of common values for a common one, and would read every match: so it is not asked.
 */
export async function momentsMatching(db: Db, search: MomentSearch): Promise<Sql> {
  const condition = conditionOf(search);
  if (search.player ?? search.team ?? search.opponent) {
    return throughMatches(sql`${condition} and ${partOfChosenSeats(search)}`);
  }
  // In the order of the index, so that the index is what is read. And for one pair of groups at a
  // time: PostgreSQL cannot both keep that order and leap to each value of a list.
  const pairs = eachOf(search.by).flatMap((by) => eachOf(search.on).map((on) => ({ by, on })));
  const fitting = (columns: Sql): Sql => {
    const parts = pairs.map(
      (pair) => sql`(
        select ${columns} from moments where ${conditionOf({ ...search, ...pair })}
        order by on_group, by_group, relation, round limit ${common}
      )`,
    );
    return sql`(select * from (${sql.join(parts, sql` union all `)}) as parts limit ${common})`;
  };
  const counting = sql<{ count: number }>`select count(*) from ${fitting(sql`1`)} as moment`;
  const { rows } = await counting.execute(db);
  if (rows[0]?.count === common) return throughMatches(condition);
  return sql`${fitting(sql`*`)} as moment,
    lateral (select * from played where match_id = moment.match_id offset 0) as played`;
}
