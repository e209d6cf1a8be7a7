import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { indexClub } from "./indexing.ts";

/** In milliseconds: how long a search waits for the matches that are yet to be read. */
const searchPatience = 1_500;
/** In milliseconds. */
const lookEvery = 5_000;

/** Keeps one server's work on the queue of moments: at most one run for each club. */
export class Indexer {
  private readonly runs = new Map<string, Promise<void>>();
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly db: Db,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Waits for the club's queue to empty, but not for long. The rest is read in the background. */
  async catchUp(clubId: string, patience = searchPatience): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise((resolve) => {
      timer = setTimeout(resolve, patience);
    });
    await Promise.race([this.run(clubId), timeUp]);
    clearTimeout(timer);
  }

  /** From now on, reads matches as they end, so that the next search has few to wait for. */
  start(): void {
    this.timer = setInterval(() => this.look().catch(this.onFailure), lookEvery).unref();
  }

  /** Matches with bots come in thousands and are seldom searched, so they alone start no run. */
  async look(): Promise<void> {
    const { rows } = await sql<{ id: string }>`
      select distinct club_id as id from moments_due
      where not (select bots from matches where id = match_id)`.execute(this.db);
    for (const { id } of rows) await this.run(id);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.timer);
    await Promise.all(this.runs.values());
  }

  private run(clubId: string): Promise<void> {
    const run =
      this.runs.get(clubId) ??
      indexClub(this.db, clubId, () => this.closed)
        .catch(this.onFailure)
        .finally(() => this.runs.delete(clubId));
    this.runs.set(clubId, run);
    return run;
  }
}
