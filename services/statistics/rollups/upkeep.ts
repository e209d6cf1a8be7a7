import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { backlogOf, stepRatings } from "../ratings/catch-up.ts";
import type { Scope } from "../scope.ts";
import { countMatches, isStale, type Ledger } from "./ledger.ts";
import { stepSums } from "./recount.ts";
import { clubSizes, ledgerOf } from "./sums.ts";

/** A request waits for so many matches to be rated, and no more. */
const mostAwaited = 50;
/** In milliseconds. */
const lookEvery = 5_000;

/** A small club's figures are counted when asked for, so its marks wait until it has grown. */
export async function stepLargeSums(db: Db, ledger: Ledger): Promise<boolean> {
  const size = await countMatches(db, ledger, clubSizes.kept);
  return size === clubSizes.kept && stepSums(db, ledger);
}

/** Works off one server's share of what is stale, in short steps between its other work. */
export class Upkeep {
  private readonly running = new Map<string, Promise<void>>();
  private timer?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    private readonly db: Db,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Before ratings are read. True if they are still catching up. */
  async ratingsLag(ledger: Ledger): Promise<boolean> {
    if (!(await isStale(this.db, ledger, "ratings"))) return false;
    const backlog = await backlogOf(this.db, ledger, mostAwaited + 1);
    const run = this.run(stepRatings, ledger);
    if (backlog <= mostAwaited) await run;
    // With the ratings done, no later look would notice this club.
    void this.run(stepLargeSums, ledger);
    return isStale(this.db, ledger, "ratings");
  }

  /** Passes a reply on. If the club's sums lag, it sets about them, and does not wait. */
  heed<Reply>(scope: Scope, reply: Reply): Reply {
    void this.run(stepLargeSums, ledgerOf(scope));
    return reply;
  }

  /** From now on, takes up what any server or command has made stale. */
  start(): void {
    this.timer = setInterval(() => this.look().catch(this.report), lookEvery).unref();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await Promise.all(this.running.values());
  }

  private async look(): Promise<void> {
    const { rows } = await sql<Ledger>`
      select distinct club_id as "clubId", game from stale where kind = 'ratings'`.execute(this.db);
    // One club at a time. A later look joins in where this one is.
    for (const ledger of rows) {
      await Promise.all([this.run(stepRatings, ledger), this.run(stepLargeSums, ledger)]);
    }
  }

  private run(step: (db: Db, ledger: Ledger) => Promise<boolean>, ledger: Ledger): Promise<void> {
    const name = `${step.name} ${ledger.clubId} ${ledger.game}`;
    const work = async (): Promise<void> => {
      while (!this.stopped && (await step(this.db, ledger)));
    };
    const run =
      this.running.get(name) ??
      work()
        .catch(this.report)
        .finally(() => this.running.delete(name));
    this.running.set(name, run);
    return run;
  }
}
