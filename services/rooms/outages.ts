import type { LiveState } from "../engine/live/state.ts";
import type { Runtime } from "../matches/runtime.ts";
import { pollInterval } from "../matches/watcher.ts";
import type { Attendance } from "./presence.ts";

/** Time on a table's clock in which a server, or the database, did not answer. */
export interface Outage {
  readonly since: number;
  /** Whether some of the table are still on a server that is silent. */
  readonly lasts: boolean;
}

/** In milliseconds: how old another server's last beat may look, while it beats on time. */
const beatLag = 2 * pollInterval;

/** Finds outages from the gaps between this server's beats, and from the age of the others'. */
export class Outages {
  /** Null while this server has no table, and so does not beat. */
  private beatAt: number | null = null;
  private gap = { from: 0, until: 0 };
  private others: ReadonlyMap<string, number> = new Map();
  private readonly limit: number;

  constructor(private readonly runtime: Runtime) {
    this.limit = runtime.outageAfter ?? Infinity;
  }

  /** `others` is when each other server last beat. True if this beat ends an outage. */
  beat(others: ReadonlyMap<string, number>): boolean {
    const now = this.runtime.clock.now();
    const from = this.beatAt ?? now;
    const wasOut = now - from > this.limit;
    if (wasOut) this.gap = { from, until: now };
    this.beatAt = now;
    this.others = others;
    return wasOut;
  }

  /** The last table has gone. If an outage drove it away, that outage goes on until the next beat. */
  rest(): void {
    if (this.runtime.clock.now() - (this.beatAt ?? 0) <= this.limit) this.beatAt = null;
  }

  /** The outage that the match has yet to be paused for, or whose end it waits for. */
  affecting({ runningSince, window, pause }: LiveState, attendance: Attendance): Outage | null {
    const now = this.runtime.clock.now();
    const heardAt = this.heardAt(attendance);
    // What lies before `runningSince` has been given back, by this server or another.
    const unpaid = (from: number): number => Math.max(from, runningSince);
    if (now - (pause ? heardAt : unpaid(heardAt)) > this.limit + beatLag) {
      return { since: heardAt, lasts: true };
    }
    const own = [this.gap, { from: this.beatAt ?? now, until: now }].find(({ from, until }) => {
      return until > window.openedAt && until - unpaid(from) > this.limit;
    });
    return own ? { since: own.from, lasts: false } : null;
  }

  /** A wait must not run out on those whose server may have died a moment ago. */
  mayRunOut(deadline: number, attendance: Attendance): boolean {
    return this.limit === Infinity || this.heardAt(attendance) >= deadline - beatLag;
  }

  /** Up to when everyone who is connected elsewhere is known to have had a server. */
  private heardAt({ elsewhere }: Attendance): number {
    const each = elsewhere.map(({ nodes, beatAt }) => {
      return Math.max(beatAt, ...nodes.map((node) => this.others.get(node) ?? 0));
    });
    return Math.min(...each);
  }
}
