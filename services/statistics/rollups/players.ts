import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import { countingOf } from "../games.ts";
import { type Sql, wholeMatch } from "../scope.ts";
import type { Table } from "../table.ts";
import { type TalliedRow, tallying } from "../tally.ts";
import { recountCareers } from "./careers.ts";
import { type Cell, cellColumns } from "./cells.ts";
import { counted, isOurTurn, json } from "./marks.ts";
import { addPacked, type PackedRow, pack } from "./packed.ts";

/** The game's `overall`, with a row for each player. */
export function playersTable(clubGame: Pick<Partial<ClubGame>, "game">): Table {
  return { ...countingOf(clubGame).tables.overall, key: "player_id" };
}

function stored([player_id, matches, sums]: PackedRow): object {
  return { player_id, matches, sums };
}

export async function recountPlayers(
  db: Db,
  clubGame: ClubGame,
  ids: readonly string[],
): Promise<Sql> {
  // `offset 0` keeps the lookups by id, as in scope.ts.
  const { rows } = await sql<Cell & TalliedRow>`
    select board, kind, season_id, tallied.* from (
      select board, kind, season_id, array_agg(hand) as hands, array_agg(match_id) as ids
      from match_seats as hand, lateral (
        select ${cellColumns} from (select * from matches where id = hand.match_id offset 0) as matches
        where ${counted(clubGame)}
      ) as match
      where player_id = any(${ids}::uuid[]) group by 1, 2, 3
    ) as cell,
    lateral (
      with played as (select ${wholeMatch} from matches where id = any(cell.ids)),
      seated as (select * from unnest(cell.hands)),
      ${countingOf(clubGame).relations}
      ${tallying({ players: { ...playersTable(clubGame), sorted: true } })}
    ) as tallied`.execute(db);
  const kept = [
    ...rows.map(({ board, kind, season_id, ...row }) => {
      return { board, kind, season_id, ...stored(pack(row)) };
    }),
    ...addPacked(rows.map(pack)).map(stored),
  ];
  return sql`
    ${await recountCareers(db, clubGame, ids)},
    dropped as (
      delete from kept_players
      where ${inClubGame(clubGame)} and player_id = any(${ids}::uuid[]) and ${isOurTurn}
    )
    insert into kept_players
    select ${clubGame.clubId}::uuid, ${clubGame.game}, player_id, board, kind, season_id, matches, sums
    from jsonb_populate_recordset(null::kept_players, ${json(kept)}) where ${isOurTurn}`;
}
