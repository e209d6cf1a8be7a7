import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { retrying } from "../../db/retry.ts";

export interface BatchedMatch {
  readonly id: string;
  readonly game: string;
  readonly length: number;
  readonly over: boolean;
  /** When it was entered, in microseconds. */
  readonly entered: number;
}

/** `total` is how many there were at the start. */
export type OnProgress = (done: number, total: number) => void;

const matchesInBatch = 50;

/** Every match, or every one of a club, by id. Only one batch is ever held. */
export async function* batchesOf(
  db: Db,
  clubId?: string,
  onProgress?: OnProgress,
): AsyncGenerator<BatchedMatch[]> {
  const matches = db
    .selectFrom("matches")
    .$if(clubId !== undefined, (query) => query.where("club_id", "=", clubId ?? ""));
  const counting = matches.select(db.fn.countAll<number>().as("total"));
  const { total } = await retrying(() => counting.executeTakeFirstOrThrow());
  const first = matches
    .select(["id", "game", "length", "over"])
    .select(sql<number>`(extract(epoch from created_at) * 1000000)::bigint`.as("entered"))
    .orderBy("id")
    .limit(matchesInBatch);
  for (let [next, done] = [first, 0]; ; ) {
    onProgress?.(done, total);
    const batch = await retrying(() => next.execute());
    const last = batch.at(-1);
    if (!last) return;
    yield batch;
    done += batch.length;
    next = first.where("id", ">", last.id);
  }
}
