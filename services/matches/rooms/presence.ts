import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";

/** In milliseconds: how often a server shows that it lives, and after what silence it is dead. */
export const beats = { every: 2_000, deadAfter: 8_000 };

/** Who is present is named by the hash of a seat's key, or by one of these. */
export const theHost = "host";
export const anOnlooker = "onlooker";

export interface Attendance {
  readonly online: ReadonlySet<string>;
  /** When each of the others was last connected. */
  readonly leftAt: ReadonlyMap<string, number>;
  /** Whether another server has sockets in the room. */
  readonly shared: boolean;
}

/** Who is connected to which room, kept where every server can see it. It runs on the database's time. */
export class Presence {
  readonly node = randomUUID();

  constructor(private readonly db: Db) {}

  /**
   * Shows that this server lives, and marks those on a dead one as gone since its last beat. True
   * if this one had been silent for so long that the same may have been done to it.
   */
  async beat(): Promise<boolean> {
    const alive = sql`select id from nodes
      where beat > now() - ${beats.deadAfter}::int * interval '1 millisecond'`;
    const { rows } = await sql<{ lapsed: boolean }>`
      with beaten as (
        insert into nodes values (${this.node}, now()) on conflict (id) do update set beat = now()
      ), gone as (
        update presence set left_at = coalesce((select beat from nodes where id = node_id), now())
        where left_at is null and node_id <> ${this.node} and node_id not in (${alive})
        returning room_id
      ), stirred as (
        update rooms set stirs = stirs + 1 where id in (select room_id from gone)
      ), buried as (
        delete from nodes where beat < now() - interval '30 days' and id <> ${this.node}
      )
      select ${this.node}::uuid not in (${alive}) as lapsed`.execute(this.db);
    return rows[0]?.lapsed ?? true;
  }

  /** Says who is with this server in this room. Anyone else who was has left. */
  async report(roomId: string, present: readonly string[]): Promise<void> {
    await sql`
      with came as (
        insert into presence select ${roomId}::uuid, ${this.node}::uuid, unnest(${present}::text[])
        on conflict (room_id, node_id, who) do update set left_at = null
        where presence.left_at is not null
      ), went as (
        update presence set left_at = now()
        where room_id = ${roomId} and node_id = ${this.node} and left_at is null
          and who <> all(${present}::text[])
      )
      update rooms set stirs = stirs + 1, active_at = now() where id = ${roomId}`.execute(this.db);
  }

  async read(roomId: string, now: number): Promise<Attendance> {
    const { rows } = await sql<{ who: string; here: boolean; ago: number; elsewhere: boolean }>`
      select who, bool_or(left_at is null) as here,
        coalesce(extract(epoch from now() - max(left_at)) * 1000, 0)::bigint as ago,
        bool_or(left_at is null and node_id <> ${this.node}) as elsewhere
      from presence where room_id = ${roomId} group by who`.execute(this.db);
    const gone = rows.filter(({ here }) => !here);
    return {
      online: new Set(rows.filter(({ here }) => here).map(({ who }) => who)),
      leftAt: new Map(gone.map(({ who, ago }) => [who, now - ago])),
      shared: rows.some(({ elsewhere }) => elsewhere),
    };
  }
}
