import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { games } from "../games/index.ts";
import { type ClubGame, isBehind, type Projection } from "./projection.ts";
import { adoptVersion, noteState, outdated } from "./versions.ts";

/** In milliseconds. */
const lookEvery = 5_000;
/** After this many steps, and whenever their number has doubled, the planner is told. */
const worthAnalyzing = 20;

interface Listeners {
  /** Without it, whoever waits for a run gets its error. */
  onError?(error: unknown): void;
  onStep?(): void;
}

/** Catches projections up in short steps, with at most one run for each game of each club. */
export class Projector {
  private readonly runs = new Map<string, Promise<void>>();
  private timer?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    readonly db: Db,
    private readonly listeners: Listeners = {},
  ) {}

  /** Starts a run, or joins the one under way. */
  catchUp(projection: Projection, clubGame: ClubGame): Promise<void> {
    const key = `${projection.name} ${clubGame.clubId} ${clubGame.game}`;
    const run =
      this.runs.get(key) ??
      this.run(projection, clubGame)
        .catch(this.listeners.onError)
        .finally(() => this.runs.delete(key));
    this.runs.set(key, run);
    return run;
  }

  /** Of every game. After `patience` milliseconds, the rest is done in the background. */
  async catchUpClub(projection: Projection, clubId: string, patience?: number): Promise<void> {
    const runs = games.map(({ game }) => this.catchUp(projection, { clubId, game: game.id }));
    const timeUp = patience === undefined ? [] : [sleep(patience, null, { ref: false })];
    await Promise.race([Promise.all(runs), ...timeUp]);
  }

  /** Takes up what any server or command has left behind, and what an older version derived. */
  async look(projection: Projection): Promise<void> {
    const { name, behind } = projection;
    const { rows } = await sql<ClubGame>`
      select club_id as "clubId", game
      from (${outdated(name)} ${behind ? sql`union ${behind()}` : sql``}) as due`.execute(this.db);
    // One club at a time. A later look joins in where this one is.
    for (const clubGame of rows) await this.catchUp(projection, clubGame);
  }

  start(projections: readonly Projection[]): void {
    this.timer = setInterval(() => {
      for (const projection of projections) this.look(projection).catch(this.listeners.onError);
    }, lookEvery).unref();
  }

  /** Each run ends after its present step. */
  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await Promise.all(this.runs.values());
  }

  private async run(projection: Projection, clubGame: ClubGame): Promise<void> {
    const { db } = this;
    const { name, after, analyze } = projection;
    if (this.stopped) return;
    if (after && (await isBehind(db, after, clubGame))) await this.catchUp(after, clubGame);
    if (this.stopped || !(await adoptVersion(db, projection, clubGame))) return;
    for (let [steps, analyzed] = [1, 0]; !this.stopped; steps++) {
      const isDone = !(await projection.step(db, clubGame));
      if (analyze && steps - analyzed >= Math.max(worthAnalyzing, isDone ? 0 : analyzed)) {
        await sql`analyze ${sql.join(analyze.map(sql.table))}`.execute(db);
        analyzed = steps;
      }
      if (isDone) return noteState(db, name, clubGame, ["rebuilding", "done"]);
      this.listeners.onStep?.();
    }
  }
}
