import type { Db } from "../../../../db/connection.ts";
import type { Player } from "../../../clubs/club.ts";
import { playerIn } from "../../../clubs/players.ts";
import { noSuchPlayer } from "../../../clubs/refusals.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { clubParams, clubPath } from "../../api.ts";
import { isReader, mayOpen, type Visit } from "../../visit.ts";

export const playerPath = `${clubPath}/players/:player`;
export const playerParams = clubParams.extend({ player: idSchema });

/** A player's key opens that player alone, and does not tell who else there is. */
export async function openPlayer(db: Db, visit: Visit, id: string): Promise<Player> {
  const player = await playerIn(db, visit.club.id, id);
  if (!mayOpen(visit, [player.id])) throw noSuchPlayer();
  return player;
}

/** The id that a filter's player has now, or else that of the only player the visitor may see. */
export async function playerAsked(db: Db, visit: Visit, id?: string): Promise<string | undefined> {
  return id ? (await openPlayer(db, visit, id)).id : confinedTo(visit);
}

/** The only player that the visitor may see, if all that they hold is a key. */
export function confinedTo(visit: Visit): string | undefined {
  return isReader(visit) ? undefined : (visit.keyPlayerId ?? undefined);
}
