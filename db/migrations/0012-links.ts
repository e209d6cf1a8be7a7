import type { Kysely, RawBuilder } from "kysely";

const statements: RawBuilder<unknown>[] = [];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
