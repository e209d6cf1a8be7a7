import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Database, openDatabase } from "../../db/connection.ts";
import { isUniqueViolation } from "../../db/errors.ts";
import { migrations } from "../../db/migrations/index.ts";
import { databaseKinds, defaultKind, emptyDatabase, freshDatabase } from "../support/database.ts";

describe.each(databaseKinds)("on %s", (kind) => {
  let database: Database;
  beforeAll(async () => {
    database = await freshDatabase(kind);
  });
  afterAll(() => database.close());

  test("values are read back in one form", async () => {
    const at = new Date("2026-03-06T12:00:00.123Z");
    const { rows } = await sql`select
      ${"2026-03-06"}::date as day, ${at}::timestamptz as at, count(*) as count,
      ${{ a: 1 }}::jsonb as object, ${'{"a":1}'}::jsonb as text, ${["x", "y"]}::text[] as list
    `.execute(database.db);
    expect(rows).toEqual([
      { day: "2026-03-06", at, count: 1, object: { a: 1 }, text: { a: 1 }, list: ["x", "y"] },
    ]);
  });

  test("a write says how many rows it touched, and a clash names its constraint", async () => {
    const club = { id: crypto.randomUUID(), slug: "moon", name: "Moon" };
    const inserted = await database.db.insertInto("clubs").values(club).executeTakeFirst();
    expect(inserted.numInsertedOrUpdatedRows).toBe(1n);

    const again = database.db.insertInto("clubs").values({ ...club, id: crypto.randomUUID() });
    const error = await again.execute().catch((thrown) => thrown);
    expect(isUniqueViolation(error)).toBe(true);
    expect(error.constraint_name).toBe("clubs_slug_key");
  });

  test("a transaction is refused", async () => {
    const work = database.db.transaction().execute(async () => {});
    await expect(work).rejects.toThrow("one statement");
  });
});

test("a database from a newer version is left alone", async ({ onTestFinished }) => {
  const { location, drop } = await emptyDatabase();
  onTestFinished(drop);
  const first = await openDatabase(location);
  await sql`insert into kysely_migration values ('9999-later', '2099-01-01')`.execute(first.db);
  await first.close();
  await expect(openDatabase(location)).rejects.toMatchObject({ fault: "too-new" });
});

test.runIf(defaultKind === "postgres")(
  "nodes that start together migrate once",
  async (context) => {
    const { location, drop } = await emptyDatabase();
    context.onTestFinished(drop);
    const nodes = await Promise.all([1, 2, 3, 4].map(() => openDatabase(location)));
    const applied = await sql`select name from kysely_migration order by name`.execute(nodes[0].db);
    await Promise.all(nodes.map((node) => node.close()));
    expect(applied.rows).toEqual(Object.keys(migrations).map((name) => ({ name })));
  },
);
