import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { countings } from "../games.ts";
import { stepRatings } from "../ratings/catch-up.ts";
import type { Sql } from "../scope.ts";
import { counted, isOurTurn, type Ledger, of, takeTurn } from "./ledger.ts";
import { stepLargeSums } from "./upkeep.ts";

/** Empties these tables and marks `buckets`, a query for kinds and buckets, as stale. */
async function startOver(
  db: Db,
  ledger: Ledger,
  kind: "ratings" | "sums",
  tables: readonly string[],
  buckets: Sql,
): Promise<void> {
  const emptied = tables.map(
    (table) => sql`${sql.ref(`no_${table}`)} as (
      delete from ${sql.table(table)} where ${of(ledger)} and ${isOurTurn}
    )`,
  );
  for (let done = false; !done; ) {
    const { rows } = await sql`
      with ${await takeTurn(db, ledger, kind)}, ${sql.join(emptied)},
      marked as (
        insert into stale (club_id, game, kind, bucket)
        select ${ledger.clubId}::uuid, ${ledger.game}, * from (${buckets}) as marks where ${isOurTurn}
      )
      table turn`.execute(db);
    done = rows.length > 0;
  }
}

async function rebuildLedger(db: Db, ledger: Ledger, onStep: () => void): Promise<void> {
  const everyBucket = sql`
    select distinct 'day', day_bucket(played_on, id) from matches where ${counted(ledger)}
    union all
    select 'player', id::text from players where club_id = ${ledger.clubId}`;
  await startOver(db, ledger, "ratings", ["ratings", "rated_matches"], sql`values ('ratings', '')`);
  await startOver(db, ledger, "sums", ["kept_sums", "kept_players", "kept_careers"], everyBucket);
  while (await stepRatings(db, ledger)) onStep();
  while (await stepLargeSums(db, ledger)) onStep();
}

/** Works out every rating and kept sum afresh, or those of one club. A server may run meanwhile. */
export async function rebuildKept(
  db: Db,
  clubId?: string,
  onProgress?: (steps: number) => void,
): Promise<void> {
  let steps = 0;
  const clubs = clubId ? [{ id: clubId }] : await db.selectFrom("clubs").select("id").execute();
  for (const { id } of clubs) {
    for (const { game } of countings)
      await rebuildLedger(db, { clubId: id, game }, () => onProgress?.(++steps));
  }
}
