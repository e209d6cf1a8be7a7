import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { asRows, isOpen } from "./rows.ts";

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
