import type { Db } from "../../../db/connection.ts";
import { indexClub } from "./indexing.ts";

/** In milliseconds: how long a search waits for the matches that are yet to be read. */
export const searchPatience = 1_500;

/** Keeps one server's work on the queue of moments: at most one run for each club. */
export class Indexer {
  private readonly runs = new Map<string, Promise<void>>();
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
    await Promise.race([this.runs.get(clubId) ?? this.start(clubId), timeUp]);
    clearTimeout(timer);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.runs.values());
  }

  private start(clubId: string): Promise<void> {
    const run = indexClub(this.db, clubId, () => this.closed)
      .catch(this.onFailure)
      .finally(() => this.runs.delete(clubId));
    this.runs.set(clubId, run);
    return run;
  }
}
