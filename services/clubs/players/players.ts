import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { parseInput } from "../../errors/schema-fault.ts";
import { checkCapacity } from "../capacity.ts";
import { onDuplicate } from "../constraints.ts";
import { foldName, nameSchema } from "../names.ts";
import { noSuchPlayer, playerNameTaken } from "../refusals.ts";
import type { Player } from "../replies.ts";

// Four parameters a player, and a statement takes 65,533.
const playersPerStatement = 2_000;

/** Each name or id that the club has ever had, as `known`, beside the `player` that it means now. */
function everyName(clubId: string): RawBuilder<unknown> {
  return sql`players as known
    join players as player
      on player.id = coalesce(known.merged_into, known.id) and known.club_id = ${clubId}`;
}

/** Whom an id means now. Refuses another club's player as it does an unknown one. */
export async function playerIn(db: Db, clubId: string, id: string): Promise<Player> {
  const { rows } = await sql<Player>`
    select player.id, player.name from ${everyName(clubId)} where known.id = ${id}`.execute(db);
  if (!rows[0]) throw noSuchPlayer();
  return rows[0];
}

/** The ids under which a log may know this player, besides their own. */
export function mergedIdsOf(playerId: RawBuilder<unknown>): RawBuilder<string[]> {
  return sql`(select coalesce(json_agg(merged.id), '[]') from players as merged
    where merged.merged_into = ${playerId} and not merged.alias)`;
}

/** The player for each name as it was given, if the club has one. Two names may mean one player. */
export async function findPlayers(
  db: Db,
  clubId: string,
  names: Iterable<string>,
): Promise<Map<string, Player>> {
  const given = [...new Set(names)];
  const { rows } = await sql<Player & { folded: string }>`
    select player.id, player.name, known.folded_name as folded from ${everyName(clubId)}
    where known.folded_name in (
      select json_array_elements_text(${JSON.stringify(given.map(foldName))}::text::json)
    )`.execute(db);
  const known = new Map(rows.map(({ folded, ...player }) => [folded, player]));
  const players = new Map<string, Player>();
  for (const name of given) {
    const player = known.get(foldName(name));
    if (player) players.set(name, player);
  }
  return players;
}

/** The player for each name as it was given. A new player keeps the first spelling. */
export async function findOrCreatePlayers(
  db: Db,
  clubId: string,
  names: Iterable<string>,
): Promise<Map<string, Player>> {
  const given = [...new Set(names)];
  const parsed = given.map((name) => [name, parseInput(nameSchema, name)] as const);
  const known = await findPlayers(db, clubId, given);
  const fresh = parsed.filter(([name]) => !known.has(name));
  if (fresh.length === 0) return known;
  const spellings = new Map(fresh.toReversed().map(([name, kept]) => [foldName(name), kept]));
  await checkCapacity(db, clubId, "players", spellings.size);
  // Two imports that insert in the same order cannot deadlock.
  const rows = [...spellings]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([folded_name, name]) => ({ id: randomUUID(), club_id: clubId, name, folded_name }));
  for (let start = 0; start < rows.length; start += playersPerStatement) {
    await db
      .insertInto("players")
      .values(rows.slice(start, start + playersPerStatement))
      .onConflict((conflict) => conflict.columns(["club_id", "folded_name"]).doNothing())
      .execute();
  }
  const players = await findPlayers(db, clubId, given);
  if (players.size < given.length) throw noSuchPlayer();
  return players;
}

export async function findOrCreatePlayer(db: Db, clubId: string, name: string): Promise<Player> {
  const player = (await findOrCreatePlayers(db, clubId, [name])).get(name);
  if (!player) throw noSuchPlayer();
  return player;
}

/** The new name may be one of their aliases, which then goes. */
export async function renamePlayer(db: Db, clubId: string, { id, name }: Player): Promise<Player> {
  const folded = foldName(name);
  // Counting `freed` makes the delete come first.
  const { rows } = await sql<Player>`
    with freed as (
      delete from players
      where club_id = ${clubId} and merged_into = ${id} and alias and folded_name = ${folded}
      returning id
    )
    update players set name = ${name}, folded_name = ${folded}
    where ${isPresent(clubId, id)} and (select count(*) from freed) >= 0
    returning id, name`
    .execute(db)
    .catch(onDuplicate(playerNameTaken));
  if (!rows[0]) throw noSuchPlayer();
  return rows[0];
}

/** Holds for the row of `players` with this id, unless they have been merged or erased. */
export function isPresent(clubId: string, id: string): RawBuilder<boolean> {
  return sql`players.club_id = ${clubId} and players.id = ${id}
    and players.merged_into is null and not players.erased`;
}
