import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../../db/connection.ts";
import { isUniqueViolation } from "../../../../db/errors.ts";
import { checkCapacity } from "../../../clubs/capacity.ts";
import { foldName } from "../../../clubs/names.ts";
import { findPlayers } from "../../../clubs/players/players.ts";
import { checkIn, checkOut } from "../attendance.ts";
import type { Day } from "../day.ts";
import type { ChangeOf } from "../requests.ts";
import { saveDay } from "../store.ts";

/** The new players are made in the statement that checks them in. False if it lost a race. */
export async function saveRollCall(
  db: Db,
  day: Day,
  { players, newcomers, away }: ChangeOf<"roll-call">,
): Promise<boolean> {
  const known = await findPlayers(db, day.clubId, newcomers);
  const unknown = newcomers.filter((name) => !known.has(name));
  const fresh = [...new Map(unknown.map((name) => [foldName(name), name]))].map(
    ([folded_name, name]) => ({ id: randomUUID(), name, folded_name }),
  );
  if (fresh.length > 0) await checkCapacity(db, day.clubId, "players", fresh.length);
  const coming = [...players, ...[...known.values(), ...fresh].map(({ id }) => id)];
  const leaving = away.filter((player) => !coming.includes(player));
  const making = sql`
    insert into players (id, club_id, name, folded_name)
    select given.id, ${day.clubId}, name, folded_name from saved,
      json_populate_recordset(null::players, ${JSON.stringify(fresh)}::text::json) as given`;
  return saveDay(db, checkIn(checkOut(day, leaving), coming), making).catch((error) => {
    if (isUniqueViolation(error)) return false;
    throw error;
  });
}
