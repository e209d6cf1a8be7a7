import { randomUUID } from "node:crypto";
import type { Db } from "../../../db/connection.ts";
import { findOrCreatePlayer } from "../../../services/clubs/players/players.ts";
import type { TestClub } from "../../support/app.ts";

/** An alias of the club's player, a double to merge into them, and a member who claims that double. */
export async function addPeople(db: Db, { club, player, addMember }: TestClub) {
  const member = (await addMember("owner", "Extra")).account.id;
  const absorbed = (await findOrCreatePlayer(db, club.id, "Double")).id;
  const alias = { id: randomUUID(), club_id: club.id, name: "Alias", folded_name: "alias" };
  await db
    .insertInto("players")
    .values({ ...alias, merged_into: player.id, alias: true })
    .execute();
  await db
    .insertInto("player_claims")
    .values({ club_id: club.id, account_id: member, player_id: absorbed })
    .execute();
  return { alias: alias.id, absorbed, member };
}
