import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { checkCapacity } from "../capacity.ts";
import { foldName } from "../names.ts";
import { noSuchPlayer, playerNameTaken } from "../refusals.ts";
import type { Player } from "../replies.ts";
import { findPlayers, isPresent } from "./players.ts";
import { profileOf } from "./profile.ts";
import { mostAliases, noSuchAlias, tooManyAliases } from "./refusals.ts";

/** Another name by which searches, seatings and imports find the player. One they have adds nothing. */
export async function addAlias(db: Db, clubId: string, { id, name }: Player): Promise<void> {
  await checkCapacity(db, clubId, "players");
  await sql`
    insert into players (id, club_id, name, folded_name, merged_into, alias)
    select ${randomUUID()}::uuid, club_id, ${name}, ${foldName(name)}, id, true from players
    where ${isPresent(clubId, id)}
      and (select count(*) from players where merged_into = ${id} and alias) < ${mostAliases}
    for key share
    on conflict (club_id, folded_name) do nothing`.execute(db);
  const profile = await profileOf(db, clubId, id);
  if (profile.id !== id || profile.erased) throw noSuchPlayer();
  const meant = (await findPlayers(db, clubId, [name])).get(name);
  if (!meant) throw tooManyAliases();
  if (meant.id !== id) throw playerNameTaken();
}

export async function removeAlias(
  db: Db,
  clubId: string,
  playerId: string,
  aliasId: string,
): Promise<void> {
  await db
    .deleteFrom("players")
    .where("club_id", "=", clubId)
    .where("merged_into", "=", playerId)
    .where("id", "=", aliasId)
    .where("alias", "=", true)
    .returning("id")
    .executeTakeFirstOrThrow(() => noSuchAlias());
}
