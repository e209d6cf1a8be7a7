import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { isPresent } from "../players/players.ts";
import { noSuchPlayer } from "../refusals.ts";

/** Statements cross threads and sockets, where a parameter has to be text. */
export function asBytes(bytes: Buffer): RawBuilder<Buffer> {
  return sql`decode(${bytes.toString("base64")}, 'base64')`;
}

/** A new id each time, since browsers keep a picture by its address. */
export const replacing = sql`do update
  set id = excluded.id, webp = excluded.webp, created_at = excluded.created_at`;

/** The lock makes an erasure at the same moment wait, or be waited for. */
export async function setFace(
  db: Db,
  clubId: string,
  playerId: string,
  webp: Buffer,
): Promise<void> {
  const { rows } = await sql`
    insert into pictures (id, club_id, player_id, webp)
    select ${randomUUID()}::uuid, club_id, id, ${asBytes(webp)} from players
    where ${isPresent(clubId, playerId)} for share
    on conflict (player_id) ${replacing}
    returning id`.execute(db);
  if (rows.length === 0) throw noSuchPlayer();
}

/** Those of players merged into them go too, or one of these would take its place. */
export async function removeFace(db: Db, playerId: string): Promise<void> {
  await sql`
    delete from pictures
    where player_id in (select id from players where id = ${playerId} or merged_into = ${playerId})`.execute(
    db,
  );
}
