import type { Db } from "../../../db/connection.ts";
import { setFace } from "../../../services/clubs/portraits/faces.ts";
import { clubPortraits } from "../../../services/clubs/portraits/read.ts";
import type { Permission, Who } from "./table.ts";

/** The id of the player's new picture. */
export async function addFace(db: Db, clubId: string, player: string) {
  await setFace(db, clubId, player, Buffer.from("A face"));
  return (await clubPortraits(db, clubId)).faces[player];
}

// The sample club's member is neither the player nor a coach. test/clubs/portraits.test.ts has those.
const judges: Who[] = ["judge", "owner", "token"];
const readersAndKey = { who: [...judges, "member", "playerKey"] as Who[], public: true } as const;
const outsiders: Who[] = ["stranger", "otherOwner", "otherToken", "otherKey"];
const anyone = { who: [...readersAndKey.who, ...outsiders] };
const upload = { who: judges, body: () => ({}), gets: "400 not-a-picture" };

export const portraitPermissions: Record<string, Permission> = {
  "GET ~/portraits": readersAndKey,
  "GET ~/matches/:match/portraits": readersAndKey,
  "GET /api/rooms/:code/portraits": anyone,
  "GET /api/pictures/:picture": anyone,
  "PUT ~/players/:player/face": upload,
  "DELETE ~/players/:player/face": { who: judges },
  "PUT ~/teams/:team/crest": upload,
  "DELETE ~/teams/:team/crest": { who: judges },
  "PUT ~/teams/:team/colour": { who: judges, body: () => ({ colour: "jade" }) },
};
