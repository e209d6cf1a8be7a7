import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { openExclusive } from "../../db/connection.ts";
import { migrate } from "../../db/migrate.ts";
import { emptyDatabase } from "../support/database.ts";

test("0.1.0's player links end with any judge of the time, and its double check-ins are joined", async () => {
  const { location, drop } = await emptyDatabase();
  const { session, place } = await openExclusive(location);
  onTestFinished(() => session.close().finally(drop));
  const run = async (query: string) => (await session.run(query, [])).rows;
  const [club, judge, member, newcomer, kept, twin, day] = Array.from({ length: 7 }, () => {
    return `'${randomUUID()}'`;
  });
  const sittings = [{ tables: [{ seats: 6, match: null }] }];
  await migrate(session, place, "0009-lessons");
  await run(`
    insert into clubs (id, slug, name) values (${club}, 'old', 'Old');
    insert into accounts (id, name) values (${judge}, 'J'), (${member}, 'M'), (${newcomer}, 'N');
    insert into memberships values (${club}, ${judge}, 'judge'), (${club}, ${member}, 'member');
    insert into players (id, club_id, name, folded_name, link_hash)
    values (${kept}, ${club}, 'a', 'a', 'hash'), (${twin}, ${club}, 'b', 'b', null);
    insert into match_days (id, club_id, game, played_on, sittings)
    values (${day}, ${club}, 'werewolf', '2030-01-01', '${JSON.stringify(sittings)}');
    insert into match_day_players values (${day}, ${kept}, true, null, '["bench"]'),
      (${day}, ${twin}, true, null, '[{"table": 1, "seat": 2}]');
    select merge_players(${twin}, ${kept}, '[{"table": "match_day_players", "column": "player_id"}]')`);
  await migrate(session, place);

  expect(
    await run("select name, places from match_day_players join players on id = player_id"),
  ).toEqual([{ name: "a", places: [{ table: 1, seat: 2 }] }]);
  const links = () => run("select link_hash from players where link_hash is not null");
  await run(`insert into memberships values (${club}, ${newcomer}, 'judge')`);
  await run(`delete from memberships where account_id in (${member}, ${newcomer})`);
  expect(await links()).toHaveLength(1);
  await run(`delete from memberships where account_id = ${judge}`);
  expect(await links()).toEqual([]);
});
