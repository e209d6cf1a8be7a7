import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { noSuchPlayer } from "../../clubs/refusals.ts";
import { readEntries } from "../points/ledger.ts";
import { sumOf } from "../points/lines.ts";
import type { LeftOut } from "../points/replies.ts";
import { rescore } from "../points/rescore.ts";
import { inPoints } from "../points/thousandths.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { leftOut } from "../seasons/left-out.ts";
import type { EntrantKind } from "../seasons/replies.ts";
import { named } from "../sql.ts";
import { carriedOver } from "./carry-over.ts";
import type { Appearance, Breakdown } from "./replies.ts";
import { countsIn, type PointsOrigin, type StandingsScope, scorerOf } from "./scope.ts";
import { confirmedSeats, originColumns, readPenalties, readSubtotals } from "./subtotals.ts";

function appearanceOf({ match, seat, player, team, role, won, points }: Appearance): Appearance {
  return { match, seat, player, team, role, won, points: inPoints(points) };
}

/** Every seat and penalty behind one row of the standings. */
export async function breakdownOf(
  db: Db,
  scope: StandingsScope,
  kind: EntrantKind,
  who: NamedRef,
): Promise<Breakdown> {
  const seasonId = scope.season.id;
  await rescore(db, seasonId);
  // A closed season keeps the seats of a match whose end was undone, and whose roles are secret again.
  const { rows } = await sql<PointsOrigin & Appearance & { played: 1; reason: LeftOut | null }>`
    select ${originColumns}, 1 as played, seat, won, points,
      case when match.over then role end as role,
      ${leftOut("placed")} as reason,
      ${named("players", sql`player_id`)} as player, ${named("teams", sql`team_id`)} as team,
      json_build_object('id', placed.match_id, 'stageId', stage_id, 'label', nullif(label, ''),
        'title', title, 'day', day) as match
    from ${confirmedSeats(seasonId)},
      lateral (
        select title, created_at, matches.over from matches where id = placed.match_id offset 0
      ) as match
    where ${sql.ref(`${kind}_id`)} = ${who.id}
    order by day desc, created_at desc, seat`.execute(db);
  const seats = rows.filter((row) => countsIn(scope, kind, row));
  const counted = seats.filter(({ reason }) => !reason);
  const everyPenalty = await readPenalties(db, seasonId);
  const penalties = everyPenalty.filter((penalty) => {
    return scorerOf(kind, penalty) === who.id && countsIn(scope, kind, penalty);
  });
  const entries = await readEntries(db, seasonId, { penaltiesOnly: true });
  // Only points that were carried over depend on anyone else's.
  const everySeat = scope.first?.carryOver ? await readSubtotals(db, seasonId) : [];
  const carried = carriedOver(scope, kind, [...everySeat, ...everyPenalty]).get(who.id);
  return {
    who: { id: who.id, name: who.name },
    points: inPoints(sumOf([...counted, ...penalties]) + (carried?.points ?? 0)),
    appearances: counted.map(appearanceOf),
    penalties: entries.filter((entry) => penalties.some(({ id }) => id === entry.id)),
    carryOver: carried ? { ...carried, points: inPoints(carried.points) } : null,
    leftOut: seats.flatMap((row) =>
      row.reason ? { ...appearanceOf(row), reason: row.reason } : [],
    ),
  };
}

/** This very player, even after a merge: a closed season keeps its players apart. */
export function playerAsStored(db: Db, clubId: string, id: string): Promise<NamedRef> {
  return db
    .selectFrom("players")
    .select(["id", "name"])
    .where("club_id", "=", clubId)
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => noSuchPlayer());
}
