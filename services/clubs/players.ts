import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { parseInput } from "../schema-fault.ts";
import type { Player } from "./club.ts";
import { onDuplicate } from "./duplicate.ts";
import { foldName, nameSchema } from "./names.ts";
import { noSuchPlayer, playerNameTaken } from "./refusals.ts";

// Four parameters a player, and a statement takes 65,533.
const playersPerStatement = 2_000;

async function storePlayers(
  db: Db,
  clubId: string,
  names: [string, string][],
): Promise<{ id: string; name: string; folded_name: string }[]> {
  const rows = names.map(([folded_name, name]) => {
    return { id: randomUUID(), club_id: clubId, name, folded_name };
  });
  await db
    .insertInto("players")
    .values(rows)
    .onConflict((conflict) => conflict.columns(["club_id", "folded_name"]).doNothing())
    .execute();
  const foldedNames = rows.map((row) => row.folded_name);
  return db
    .selectFrom("players")
    .select(["id", "name", "folded_name"])
    .where("club_id", "=", clubId)
    .where("folded_name", "in", foldedNames)
    .execute();
}

/** The player for each name as it was given. A new player keeps the first spelling. */
export async function findOrCreatePlayers(
  db: Db,
  clubId: string,
  names: Iterable<string>,
): Promise<Map<string, Player>> {
  const given = [...new Set(names)];
  const spellings = new Map(
    given.toReversed().map((name) => [foldName(name), parseInput(nameSchema, name)]),
  );
  // Two imports that insert in the same order cannot deadlock.
  const sorted = [...spellings].sort(([one], [other]) => (one < other ? -1 : 1));
  const stored = new Map<string, Player>();
  for (let start = 0; start < sorted.length; start += playersPerStatement) {
    const rows = await storePlayers(db, clubId, sorted.slice(start, start + playersPerStatement));
    for (const { folded_name, ...player } of rows) stored.set(folded_name, player);
  }
  const players = new Map<string, Player>();
  for (const name of given) {
    const player = stored.get(foldName(name));
    if (!player) throw noSuchPlayer();
    players.set(name, player);
  }
  return players;
}

export async function findOrCreatePlayer(db: Db, clubId: string, name: string): Promise<Player> {
  const player = (await findOrCreatePlayers(db, clubId, [name])).get(name);
  if (!player) throw noSuchPlayer();
  return player;
}

/** Players whose name holds `search`: the very name first, then those that start with it. */
export function searchPlayers(
  db: Db,
  clubId: string,
  { search, limit }: { search: string; limit: number },
): Promise<Player[]> {
  const position = sql<number>`strpos(folded_name, ${foldName(search)})`;
  return db
    .selectFrom("players")
    .select(["id", "name"])
    .where("club_id", "=", clubId)
    .where(position, ">", 0)
    .orderBy(position)
    .orderBy("folded_name")
    .limit(limit)
    .execute();
}

export function renamePlayer(db: Db, clubId: string, { id, name }: Player): Promise<Player> {
  return db
    .updateTable("players")
    .set({ name, folded_name: foldName(name) })
    .where("club_id", "=", clubId)
    .where("id", "=", id)
    .returning(["id", "name"])
    .executeTakeFirstOrThrow(noSuchPlayer)
    .catch(onDuplicate(playerNameTaken));
}
