import type { Db } from "../../db/connection.ts";
import { readLogs } from "../../db/log/read.ts";
import type { Game } from "../games/contract.ts";
import type { MatchEvent } from "../games/record/events.ts";
import { foldRecord, type MatchRecord } from "../games/record/record.ts";
import type { Texts } from "../games/text.ts";
import { type Games, gameAmong } from "./games.ts";
import { namesOf, peopleIn, readNames } from "./names.ts";
import type { Names } from "./replies.ts";
import { eventOf, textsOf } from "./rows.ts";

export interface ExportedMatch {
  readonly id: string;
  readonly game: Game;
  readonly events: readonly MatchEvent[];
  readonly record: MatchRecord;
  readonly texts: Texts;
  readonly names: Names;
}

const matchesPerRead = 50;

/** A club's finished matches, the earliest first. A running one is its judge's secret. */
export async function* clubMatches(
  db: Db,
  games: Games,
  clubId: string,
): AsyncGenerator<ExportedMatch> {
  const finished = await db
    .selectFrom("matches")
    .select(["id", "game"])
    .where("club_id", "=", clubId)
    .where("over", "=", true)
    .orderBy("played_on", (order) => order.asc().nullsFirst())
    .orderBy("created_at")
    .execute();
  for (let start = 0; start < finished.length; start += matchesPerRead) {
    const batch = finished.slice(start, start + matchesPerRead);
    const logs = await readLogs(
      db,
      batch.map(({ id }) => id),
    );
    const names = await readNames(db, peopleIn([...logs.values()].flat().map(eventOf)));
    for (const { id, game: gameId } of batch) {
      const { game } = gameAmong(games, gameId);
      const rows = logs.get(id) ?? [];
      const events = rows.map(eventOf);
      const record = foldRecord(game, events);
      // It may have been reopened since it was listed.
      if (!game.outline(record.state).over) continue;
      yield {
        id,
        game,
        events,
        record,
        texts: textsOf(rows),
        names: namesOf(peopleIn(events), names),
      };
    }
  }
}

/** How many of the club's matches an export leaves out. */
export async function countRunning(db: Db, clubId: string): Promise<number> {
  const { running } = await db
    .selectFrom("matches")
    .select((row) => row.fn.countAll().as("running"))
    .where("club_id", "=", clubId)
    .where("over", "=", false)
    .executeTakeFirstOrThrow();
  return Number(running);
}
