import { expect, onTestFinished, test } from "vitest";
import { openExclusive } from "../../db/connection.ts";
import { migrate } from "../../db/migrate.ts";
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

  for (const rollups of ["day_rollups where key = 'outlaw'", "player_rollups"]) {
    const rows = await run(`
      select measure, count, "of", squares, matches, hits, misses, count_squares, products
      from ${rollups} order by measure`);
    expect(rows.map(Object.values)).toEqual([
      ["kills", 7, 6, 12, 3, 2, 1, 25, 14],
      ["played", 3, 3, 3, 3, 3, 0, 0, 0],
      ["won", 0, 6, 12, 3, 0, 3, 0, 0],
    ]);
  }
});
