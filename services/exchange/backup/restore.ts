import type { BackupRow } from "../../../db/backup/dump.ts";
import { load, tablesIn } from "../../../db/backup/load.ts";
import { type Location, openExclusive } from "../../../db/connection.ts";
import type { SqlEngine } from "../../../db/dialect.ts";
import { codeOf, messageOf } from "../../../db/errors.ts";
import { appliedMigrations, migrate } from "../../../db/migrate.ts";
import { migrations } from "../../../db/migrations/index.ts";
import { openBackup } from "./read.ts";
import { damagedBackup, newerBackup, notEmpty } from "./refusals.ts";

/** A server that was started once, and never used, leaves it new. */
async function isNew(session: SqlEngine, backedUp: readonly string[]): Promise<boolean> {
  const applied = await appliedMigrations(session);
  if (applied.length === 0) return true;
  const { rows } = await session.run("select 1 from accounts limit 1", []);
  return rows.length === 0 && applied.every((name) => backedUp.includes(name));
}

/** Makes the tables as the backup had them, fills them, and migrates them on. */
export async function restoreBackup(
  file: string,
  location: Location,
  onRows: (rows: number) => void = () => {},
): Promise<{ rows: number; oneClub: boolean }> {
  const backup = await openBackup(file);
  const { head } = backup;
  if (!head.migrations.every((name) => Object.hasOwn(migrations, name))) throw newerBackup();
  let count = 0;

  async function* counted(tables: readonly string[]): AsyncGenerator<BackupRow> {
    for await (const row of backup.rows(tables)) {
      yield row;
      if (++count % 1_000 === 0) onRows(count);
    }
  }

  const { session, place } = await openExclusive(location);
  try {
    if (!(await isNew(session, head.migrations))) throw notEmpty();
    await migrate(session, place, head.migrations.at(-1));
    const tables = await tablesIn(session);
    await load(session, tables, counted(tables)).catch((error: unknown) => {
      // The classes of bad data, and of a broken constraint.
      throw /^2[23]/.test(codeOf(error)) ? damagedBackup(messageOf(error)) : error;
    });
    await migrate(session, place);
    await session.run("analyze", []);
    return { rows: count, oneClub: head.oneClub };
  } finally {
    await session.close();
  }
}
