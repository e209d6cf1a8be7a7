import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Portraits } from "./replies.ts";

/** Conditions on the row `known` of players, and on the row of `teams`. */
interface Shown {
  readonly players: RawBuilder<unknown>;
  readonly teams: RawBuilder<unknown>;
}

// A log may know a player by an id that has since been merged, so each such id has the face too.
// It is the survivor's own, or else the latest of those merged into them.
async function read(db: Db, clubId: string, shown: Shown): Promise<Portraits> {
  const { rows } = await sql<Portraits>`
    with face as (
      select distinct on (1) coalesce(merged_into, players.id) as person, pictures.id
      from pictures join players on players.id = player_id
      where pictures.club_id = ${clubId}
      order by 1, merged_into is not null, pictures.created_at desc
    )
    select (
      select coalesce(json_object_agg(known.id, face.id order by known.id), '{}')
      from players as known join face on person = coalesce(known.merged_into, known.id)
      where known.club_id = ${clubId} and not known.alias and ${shown.players}
    ) as faces, (
      select coalesce(json_object_agg(teams.id, json_build_object('colour', colour, 'crest', pictures.id)
        order by teams.created_at, teams.id), '{}')
      from teams join seasons on seasons.id = season_id left join pictures on team_id = teams.id
      where seasons.club_id = ${clubId} and ${shown.teams}
    ) as teams`.execute(db);
  return rows[0] ?? { faces: {}, teams: {} };
}

export function clubPortraits(db: Db, clubId: string): Promise<Portraits> {
  return read(db, clubId, { players: sql`true`, teams: sql`true` });
}

/** For someone who may not read the club: only those whom their page shows. */
export function portraitsOf(
  db: Db,
  clubId: string,
  { players, teams = [] }: { players: readonly string[]; teams?: readonly string[] },
): Promise<Portraits> {
  return read(db, clubId, {
    players: sql`known.id = any(${players}::uuid[])`,
    teams: sql`teams.id = any(${teams}::uuid[])`,
  });
}

/** For a player's link, which opens their ended matches: the faces there, and the club's teams. */
export function portraitsAround(db: Db, clubId: string, playerId: string): Promise<Portraits> {
  const players = sql`(person = ${playerId} or person in (
    select other.player_id from match_seats as own
    join matches on matches.id = own.match_id and ("over" or stopped is not null)
    join match_seats as other on other.match_id = own.match_id
    where own.player_id = ${playerId}))`;
  return read(db, clubId, { players, teams: sql`true` });
}

/** A WebP file. */
export async function readPicture(db: Db, id: string): Promise<Buffer | undefined> {
  const { rows } = await sql<{ text: string }>`
    select encode(webp, 'base64') as text from pictures where id = ${id}`.execute(db);
  return rows[0] && Buffer.from(rows[0].text, "base64");
}
