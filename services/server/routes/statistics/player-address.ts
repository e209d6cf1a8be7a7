import type { Db } from "../../../../db/connection.ts";
import { playerIn } from "../../../clubs/players/players.ts";
import { noSuchPlayer } from "../../../clubs/refusals.ts";
import type { Player } from "../../../clubs/replies.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { clubParams, clubPath } from "../../api.ts";
import { type ClubAccess, isReader, mayOpen } from "../../club-access.ts";

export const playerPath = `${clubPath}/players/:player`;
export const playerParams = clubParams.extend({ player: idSchema });

/** A player's key opens that player alone, and does not tell who else there is. */
export async function openPlayer(db: Db, access: ClubAccess, id: string): Promise<Player> {
  const player = await playerIn(db, access.club.id, id);
  if (!mayOpen(access, [player.id])) throw noSuchPlayer();
  return player;
}

/** The id that a filter's player has now, or else that of the only player the visitor may see. */
export async function playerAsked(
  db: Db,
  access: ClubAccess,
  id?: string,
): Promise<string | undefined> {
  return id ? (await openPlayer(db, access, id)).id : confinedTo(access);
}

/** The only player that the visitor may see, if all that they hold is a key. */
export function confinedTo(access: ClubAccess): string | undefined {
  return isReader(access) ? undefined : (access.keyPlayerId ?? undefined);
}
