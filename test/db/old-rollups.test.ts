import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase, openExclusive } from "../../db/connection.ts";
import { migrate } from "../../db/migrate.ts";
import { restoreBackup } from "../../services/exchange/backup/restore.ts";
import { rollups } from "../../services/statistics/rollups/projection.ts";
import { stepRollups } from "../../services/statistics/rollups/recount.ts";
import { fixtures } from "../fixtures/fixtures.ts";
import { emptyDatabase } from "../support/database.ts";

test("sums that were stored by position become a row for each measure", async () => {
  const { location, drop } = await emptyDatabase();
  const { session, place } = await openExclusive(location);
  onTestFinished(() => session.close().finally(drop));
  const run = async (query: string) => (await session.run(query, [])).rows;
  const sums = JSON.stringify({
    kills: [7, 6, 12, 3, 2, 1, 25, 14],
    rescues: [0, 0, 0, 0, 0, 0, 0, 0],
    won: [0, 6, 12, 3, 0, 3],
  });
  await migrate(session, place, "0016-projections");
  await run(`
    insert into kept_sums values (gen_random_uuid(), 'sanguosha', true, '2026-03', '8', 'official',
      null, 'identities', '[["outlaw", 3, ${sums}]]');
    insert into kept_players
    values (gen_random_uuid(), 'sanguosha', gen_random_uuid(), null, null, null, 3, '${sums}')`);
  await migrate(session, place);

  for (const stored of ["day_rollups where key = 'outlaw'", "player_rollups"]) {
    const rows = await run(`
      select measure, count, "of", squares, matches, hits, misses, count_squares, products
      from ${stored} order by measure`);
    expect(rows.map(Object.values)).toEqual([
      ["kills", 7, 6, 12, 3, 2, 1, 25, 14],
      ["played", 3, 3, 3, 3, 3, 0, 0, 0],
      ["won", 0, 6, 12, 3, 0, 3, 0, 0],
    ]);
  }
});

test("the first release's sums are unpacked to what a fresh count gives", async () => {
  const { location, drop } = await emptyDatabase();
  await restoreBackup(fixtures[0].file, location);
  const { db, close } = await openDatabase(location);
  onTestFinished(() => close().finally(drop));
  // Of a day's `played`, only `matches` is read. The fixture leaves its last match's players stale.
  const everyRow = sql<{ line: string }>`
    select (case when measure = 'played' then jsonb_build_array(
      club_id, bucket, board, kind, season_id, "table", key, matches
    ) else to_jsonb(day_rollups) end)::text as line from day_rollups
    union all select to_jsonb(player_rollups)::text from player_rollups
    where player_id::text not in (select bucket from stale where game = 'werewolf')`;
  const stored = async () => (await everyRow.execute(db)).rows.map(({ line }) => line);
  const unpacked = await stored();
  expect(unpacked.length).toBeGreaterThan(1_000);

  await sql`truncate day_rollups, player_rollups`.execute(db);
  for (const { id } of await db.selectFrom("clubs").select("id").execute()) {
    const clubGame = { clubId: id, game: "werewolf" };
    await rollups.markStale(db, clubGame);
    while (await stepRollups(db, clubGame));
  }
  const fresh = new Set(await stored());
  expect(unpacked.filter((line) => !fresh.has(line))).toEqual([]);
});
