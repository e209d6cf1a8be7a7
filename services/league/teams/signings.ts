import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { seasonLimits } from "../limits.ts";
import { noSuchSigning, tooMany } from "../refusals.ts";
import { teamIn } from "../seasons/read.ts";
import type { Season } from "../seasons/replies.ts";
import { asRows, isOpen } from "../sql.ts";

export interface NewSigning {
  readonly playerId: string;
  readonly teamId: string | null;
  readonly since: string | null;
}

/** Puts on the rosters those players who have no signing yet, and leaves all others as they are. */
export async function signNewcomers(
  db: Db,
  seasonId: string,
  signings: readonly NewSigning[],
): Promise<void> {
  const rows = signings.map(({ playerId, teamId, since }) => {
    return { id: randomUUID(), player_id: playerId, team_id: teamId, since };
  });
  await sql`
    insert into signings (id, season_id, player_id, team_id, since)
    select id, ${seasonId}, player_id, team_id, since from ${asRows("signings", rows)}
    where ${isOpen(seasonId)}
      and player_id not in (select player_id from signings where season_id = ${seasonId})`.execute(
    db,
  );
}

/** A transfer is a signing with a date: the matches before it stay with the old team. */
export async function signPlayer(db: Db, season: Season, signing: NewSigning): Promise<void> {
  const { playerId, teamId, since } = signing;
  if (teamId) teamIn(season, teamId);
  if (season.signings.length >= seasonLimits.signings) throw tooMany(seasonLimits.signings);
  await sql`
    with replaced as (
      delete from signings where season_id = ${season.id} and player_id = ${playerId}
        and since is not distinct from ${since}::date and ${isOpen(season.id)}
    )
    insert into signings (id, season_id, player_id, team_id, since)
    select ${randomUUID()}, ${season.id}, ${playerId}, ${teamId}, ${since} where ${isOpen(season.id)}
  `.execute(db);
}

/** For one that was entered by mistake. */
export async function removeSigning(db: Db, season: Season, id: string): Promise<void> {
  if (!season.signings.some((signing) => signing.id === id)) throw noSuchSigning();
  await db.deleteFrom("signings").where("id", "=", id).where(isOpen(season.id)).execute();
}
