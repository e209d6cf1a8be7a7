import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { type Room, roomLimits } from "./room.ts";

const isStale = sql`active_at < now() - ${roomLimits.idleDays}::int * interval '1 day'`;

async function selectRooms(db: Db, condition: RawBuilder<unknown>): Promise<Room[]> {
  const { rows } = await sql<Room>`
    select rooms.id, case when ${isStale} then null else code end as code, game, version, stirs,
      host_id as "hostId", plan, seats, caster, played, match_id as "matchId",
      former_keys as "formerKeys",
      (select role from memberships where club_id = clubs.id and account_id = host_id) as "hostRole",
      json_build_object('id', clubs.id, 'slug', slug, 'name', clubs.name) as club,
      (select name from accounts where id = host_id) as "hostName"
    from rooms join clubs on clubs.id = club_id
    where ${condition} order by active_at desc`.execute(db);
  return rows;
}

export async function readRoom(db: Db, id: string): Promise<Room | undefined> {
  return (await selectRooms(db, sql`rooms.id = ${id}`))[0];
}

export async function findRoom(db: Db, code: string): Promise<Room | undefined> {
  return (await selectRooms(db, sql`code = ${code} and not ${isStale}`))[0];
}

export function openRooms(db: Db, clubId: string): Promise<Room[]> {
  return selectRooms(db, sql`club_id = ${clubId} and code is not null and not ${isStale}`);
}

/** Whether a room has this code, or had it when it closed. */
export async function wasCode(db: Db, code: string): Promise<boolean> {
  return (
    (await sql`select from rooms where last_code = ${code} limit 1`.execute(db)).rows.length > 0
  );
}

/** The room, open or closed, that a key names. That does not show that the key is one of its own. */
export async function roomNamedBy(db: Db, key: string): Promise<Room | undefined> {
  const id = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(?=\.)/.exec(key)?.[0];
  return id === undefined ? undefined : readRoom(db, id);
}

function json(value: unknown): RawBuilder<unknown> {
  return value === null ? sql`null` : sql`${JSON.stringify(value)}::text::jsonb`;
}

type NewRoom = Pick<Room, "id" | "club" | "code" | "game" | "hostId" | "plan" | "seats">;

/** False if the code is taken. Sent again after a lost answer, it does nothing more. */
export async function insertRoom(db: Db, room: NewRoom): Promise<boolean> {
  const { rows } = await sql`
    with expired as (
      update rooms set code = null where code is not null and ${isStale} returning id
    ), forgotten as (
      delete from presence where room_id in (select id from expired)
    ), inserted as (
      insert into rooms (id, club_id, code, last_code, game, host_id, plan, seats)
      values (${room.id}, ${room.club.id}, ${room.code}, ${room.code}, ${room.game}, ${room.hostId},
        ${json(room.plan)}, ${json(room.seats)})
      on conflict do nothing returning id
    )
    select id from inserted union all select id from rooms where id = ${room.id}`.execute(db);
  return rows.length > 0;
}

/** Gives no row if the room has changed since `room.version` was read. */
export function updateOf(room: Room): RawBuilder<unknown> {
  return sql`update rooms
    set version = version + 1, active_at = now(), code = ${room.code}, host_id = ${room.hostId},
      plan = ${json(room.plan)}, seats = ${json(room.seats)}, caster = ${json(room.caster)},
      former_keys = ${json(room.formerKeys)}, played = ${room.played}, match_id = ${room.matchId}
    where id = ${room.id} and version = ${room.version}
    returning id`;
}

export async function updateRoom(db: Db, room: Room): Promise<boolean> {
  return (await updateOf(room).execute(db)).rows.length > 0;
}
