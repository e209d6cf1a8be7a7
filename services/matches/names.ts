import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { isRecordEvent, type MatchEvent, type Seating } from "../engine/history/events.ts";
import type { Names } from "./replies.ts";

export function playersAmong(seatings: readonly Seating[]): string[] {
  return seatings.flatMap(({ player }) => player ?? []);
}

/** The players that this event puts in seats. */
export function playersSeatedBy(event: MatchEvent): string[] {
  if (!isRecordEvent(event)) return [];
  return event.facts.flatMap((fact) => (fact.type === "seated" ? playersAmong(fact.players) : []));
}

/** Every account that acted in these events, and every player ever seated by them. */
export function peopleIn(events: readonly MatchEvent[]): string[] {
  return [
    ...new Set(
      events.flatMap((event) => [event.actor.account ?? [], playersSeatedBy(event)].flat()),
    ),
  ];
}

export async function readNames(db: Db, ids: readonly string[]): Promise<Names> {
  const wanted = [...new Set(ids)];
  const { rows } = await sql<{ id: string; name: string }>`
    select known.id, player.name
    from players as known join players as player on player.id = coalesce(known.merged_into, known.id)
    where known.id = any(${wanted}::uuid[])
    union all
    select id, name from accounts where id = any(${wanted}::uuid[])`.execute(db);
  return Object.fromEntries(rows.map(({ id, name }) => [id, name]));
}

export function namesOf(ids: readonly string[], names: Names): Names {
  return Object.fromEntries(ids.map((id) => [id, names[id] ?? ""]));
}
