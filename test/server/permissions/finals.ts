import { randomUUID } from "node:crypto";
import type { Db } from "../../../db/connection.ts";
import type { Permission, Who } from "./table.ts";

/** A lot that waits for its match. */
export async function addLot(db: Db, { season, stage }: Record<string, string>, by: string) {
  const lot = { id: randomUUID(), season_id: season, stage_id: stage, among: 15, number: 15 };
  await db
    .insertInto("lots")
    .values({ ...lot, by_hand: true, drawn_by: by })
    .execute();
  return lot.id;
}

const owners: Who[] = ["owner", "token"];
const judges: Who[] = ["judge", ...owners];
const others: Who[] = ["stranger", "playerKey", "otherOwner", "otherToken", "otherKey"];
const byKey: Permission = {
  who: ["member", ...judges, ...others],
  query: () => ({ key: "unknown" }),
  gets: "404 dead-link",
};

export const finalsPermissions: Record<string, Permission> = {
  "GET ~/seasons/:season/stages/:stage/lots": { who: ["member", ...judges], public: true },
  "POST ~/seasons/:season/stages/:stage/lots": {
    who: judges,
    body: ({ lot }) => ({ id: lot, among: 15, number: 15 }),
  },
  "DELETE ~/seasons/:season/stages/:stage/lots/:lot": { who: owners },
  "PUT ~/seasons/:season/link/shows": { who: owners, body: () => ({ matches: true, faces: true }) },
  "GET /api/standings/players/:player": byKey,
  "GET /api/standings/teams/:team": byKey,
  "GET /api/standings/matches/:match": byKey,
};
