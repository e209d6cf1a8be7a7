import type { Db } from "../../../db/connection.ts";
import type { Player } from "../../clubs/club.ts";
import { noSuchPlayer } from "../../clubs/refusals.ts";

/** This very player, even after a merge: a closed season keeps its players apart. */
export function playerAsStored(db: Db, clubId: string, id: string): Promise<Player> {
  return db
    .selectFrom("players")
    .select(["id", "name"])
    .where("club_id", "=", clubId)
    .where("id", "=", id)
    .executeTakeFirstOrThrow(noSuchPlayer);
}
