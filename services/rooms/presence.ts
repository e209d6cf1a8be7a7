import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";

/** In milliseconds: the least time between a server's signs of life, and after what silence it is dead. */
export const beats = { every: 400, deadAfter: 8_000 };

/** Who is present is named by the hash of a seat's key, or by one of these. */
export const theHost = "host";
export const anOnlooker = "onlooker";

export interface Attendance {
  readonly online: ReadonlySet<string>;
  /** When each of the others was last connected. */
  readonly leftAt: ReadonlyMap<string, number>;
  /** Whether another server has sockets in the room. */
  readonly shared: boolean;
  /** For each who plays or hosts on other servers alone: those servers, and their latest beat. */
  readonly elsewhere: readonly { readonly nodes: readonly string[]; readonly beatAt: number }[];
}

export interface Beat {
  /** This server had been silent for so long that it may have been taken for dead. */
  readonly lapsed: boolean;
  /** When each other server that lives last beat. */
  readonly others: ReadonlyMap<string, number>;
}

interface PresenceRow {
  readonly who: string;
  readonly ago: number;
  /** The servers that they are connected to, and the age of the latest beat among those. */
  readonly nodes: readonly string[];
  readonly silence: number;
}

function ageOf(time: RawBuilder<unknown>): RawBuilder<number> {
  return sql`coalesce(extract(epoch from now() - ${time}) * 1000, 0)::bigint`;
}

/** Who is connected to which room, kept where every server can see it. It runs on the database's time. */
export class Presence {
  readonly node = randomUUID();

  constructor(private readonly db: Db) {}

  /** Shows that this server lives, and marks those on a dead one as gone since its last beat. */
  async beat(now: number): Promise<Beat> {
    const alive = sql`select id from nodes
      where beat > now() - ${beats.deadAfter}::int * interval '1 millisecond'`;
    const { rows } = await sql<{ id: string; ago: number }>`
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
      select id, ${ageOf(sql`beat`)} as ago from nodes where id in (${alive})`.execute(this.db);
    const others = new Map(rows.map(({ id, ago }) => [id, now - ago]));
    return { lapsed: !others.delete(this.node), others };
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
    const { rows } = await sql<PresenceRow>`
      select who, ${ageOf(sql`max(left_at)`)} as ago,
        coalesce(json_agg(node_id) filter (where left_at is null), '[]') as nodes,
        ${ageOf(sql`max(beat) filter (where left_at is null)`)} as silence
      from presence left join nodes on id = node_id
      where room_id = ${roomId} group by who`.execute(this.db);
    const here = rows.filter(({ nodes }) => nodes.length > 0);
    const gone = rows.filter(({ nodes }) => nodes.length === 0);
    return {
      online: new Set(here.map(({ who }) => who)),
      leftAt: new Map(gone.map(({ who, ago }) => [who, now - ago])),
      shared: here.some(({ nodes }) => nodes.some((node) => node !== this.node)),
      elsewhere: here
        .filter(({ who, nodes }) => who !== anOnlooker && !nodes.includes(this.node))
        .map(({ nodes, silence }) => ({ nodes, beatAt: now - silence })),
    };
  }
}
