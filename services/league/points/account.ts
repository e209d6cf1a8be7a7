import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { readEntries } from "../seasons/entries.ts";
import { inPoints } from "../seasons/points.ts";
import type { Named } from "../seasons/replies.ts";
import { named } from "../seasons/rows.ts";
import { sumOf } from "./lines.ts";
import type { Account, Appearance } from "./replies.ts";
import { rescore } from "./rescore.ts";
import { counts, idOf, type Scope, type Source, type Unit } from "./scope.ts";
import { countedSeats, readPenalties, sourceColumns } from "./tallies.ts";

/** Every seat and penalty behind one line of a table. */
export async function accountOf(db: Db, scope: Scope, unit: Unit, who: Named): Promise<Account> {
  const seasonId = scope.season.id;
  await rescore(db, seasonId);
  const { rows } = await sql<Source & Appearance & { played: 1 }>`
    select ${sourceColumns}, 1 as played, seat, role, won, points,
      ${named("players", sql`player_id`)} as player, ${named("teams", sql`team_id`)} as team,
      json_build_object('id', placed.match_id, 'stageId', stage_id, 'label', nullif(label, ''),
        'title', title, 'day', day) as match
    from ${countedSeats(seasonId)},
      lateral (select title, created_at from matches where id = placed.match_id offset 0) as match
    where ${sql.ref(`${unit}_id`)} = ${who.id}
    order by day desc, created_at desc, seat`.execute(db);
  const seats = rows.filter((row) => counts(scope, unit, row));
  const penalties = (await readPenalties(db, seasonId)).filter((penalty) => {
    return idOf(unit, penalty) === who.id && counts(scope, unit, penalty);
  });
  const entries = await readEntries(db, seasonId, { penaltiesOnly: true });
  return {
    who: { id: who.id, name: who.name },
    points: inPoints(sumOf([...seats, ...penalties])),
    appearances: seats.map(({ match, seat, player, team, role, won, points }) => {
      return { match, seat, player, team, role, won, points: inPoints(points) };
    }),
    penalties: entries.filter((entry) => penalties.some(({ id }) => id === entry.id)),
  };
}
