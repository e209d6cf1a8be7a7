import type { Db } from "../../db/connection.ts";
import { emptyHead, type LogHead } from "../../db/log/hash.ts";
import { readLogs } from "../../db/log/read.ts";
import type { Game } from "../engine/contract.ts";
import type { MatchEvent } from "../engine/history/events.ts";
import { foldRecord, type MatchRecord } from "../engine/history/record.ts";
import { outlineOf } from "../engine/history/status.ts";
import type { Texts } from "../engine/text.ts";
import { type Games, gameAmong } from "../games/server-game.ts";
import { batchesOf, type OnProgress } from "./batches.ts";
import { namesOf, peopleIn, readNames } from "./names.ts";
import type { Names } from "./replies.ts";
import { eventOf, textsOf } from "./rows.ts";

export interface ExportedMatch {
  readonly id: string;
  readonly game: Game;
  readonly head: LogHead;
  readonly events: readonly MatchEvent[];
  readonly record: MatchRecord;
  readonly texts: Texts;
  readonly names: Names;
}

export function isFinished({ game, record }: Pick<ExportedMatch, "game" | "record">): boolean {
  return outlineOf(game, record).over;
}

/** These matches whole, running or not. */
export async function readMatches(
  db: Db,
  games: Games,
  listed: readonly { readonly id: string; readonly game: string }[],
): Promise<ExportedMatch[]> {
  const ids = listed.map(({ id }) => id);
  const logs = await readLogs(db, ids);
  const names = await readNames(db, peopleIn([...logs.values()].flat().map(eventOf)));
  return listed.map(({ id, game: gameId }) => {
    const { game } = gameAmong(games, gameId);
    const rows = logs.get(id) ?? [];
    const events = rows.map(eventOf);
    const record = foldRecord(game, events);
    return {
      id,
      game,
      head: rows.at(-1) ?? emptyHead(id),
      events,
      record,
      texts: textsOf(rows),
      names: namesOf(peopleIn(events), names),
    };
  });
}

/** A club's finished matches. A running one is its judge's secret. */
export async function* clubMatches(
  db: Db,
  games: Games,
  clubId: string,
  onProgress?: OnProgress,
): AsyncGenerator<ExportedMatch> {
  for await (const batch of batchesOf(db, clubId, onProgress)) {
    const finished = batch.filter(({ over }) => over);
    // One may have been reopened since it was listed.
    yield* (await readMatches(db, games, finished)).filter(isFinished);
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
