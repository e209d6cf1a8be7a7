import type { Db } from "../../../db/connection.ts";
import { depthOf } from "../../engine/playout/curve-builder.ts";
import { type Curve, type CurveJob, isDone } from "./job.ts";
import type { PlayoutWorker } from "./playout-worker.ts";
import { busy } from "./refusals.ts";
import { storeCurve } from "./store.ts";

/** `unwatched` and `failure` are in milliseconds. */
export const queueLimits = { curves: 12, ofOneClub: 4, unwatched: 5_000, failure: 60_000 };

/** A curve is written whenever every point has had this many more playouts. */
const storedEvery = 50;

export interface CurveKey {
  readonly matchId: string;
  readonly clubId: string;
  readonly basis: string;
}

export interface QueuedCurve extends CurveKey {
  curve: Curve;
  askedAt: number;
  failedAt: number | null;
  release(): void;
}

/** The curves that this server is at. */
export class CurveQueue {
  private readonly entries = new Map<string, QueuedCurve>();

  constructor(
    private readonly db: Db,
    private readonly worker: PlayoutWorker,
    private readonly onError: (error: unknown) => void,
    private readonly limits: typeof queueLimits = queueLimits,
  ) {}

  /** It counts as watched from now. One for the match as it was before a correction is dropped. */
  find({ matchId, basis }: CurveKey): QueuedCurve | undefined {
    const queued = this.entries.get(matchId);
    if (!queued) return undefined;
    queued.askedAt = Date.now();
    const isSpent = queued.askedAt - (queued.failedAt ?? Infinity) > this.limits.failure;
    if (queued.basis === basis && !isSpent) return queued;
    this.drop(queued);
    return undefined;
  }

  add(key: CurveKey, job: CurveJob): QueuedCurve {
    const ofClub = [...this.entries.values()].filter(({ clubId }) => clubId === key.clubId);
    this.makeRoom(ofClub, this.limits.ofOneClub);
    this.makeRoom([...this.entries.values()], this.limits.curves);
    const release = this.worker.take(job, {
      progressed: (curve) => this.note(queued, curve, isDone(curve, job.playouts)),
      failed: (error) => {
        queued.failedAt = Date.now();
        release();
        this.onError(error);
      },
    });
    const queued: QueuedCurve = {
      ...key,
      curve: job.curve,
      askedAt: Date.now(),
      failedAt: null,
      release,
    };
    this.entries.set(key.matchId, queued);
    return queued;
  }

  /** A curve that nobody is watching gives way. It goes on from what was stored when next asked for. */
  private makeRoom(entries: readonly QueuedCurve[], most: number): void {
    if (entries.length < most) return;
    const [oldest] = entries.toSorted((one, other) => one.askedAt - other.askedAt);
    if (!oldest || Date.now() - oldest.askedAt < this.limits.unwatched) throw busy();
    this.drop(oldest);
  }

  private note(queued: QueuedCurve, curve: Curve, done: boolean): void {
    const milestoneOf = ({ points, slips }: Curve): number => {
      return slips ? Math.floor(depthOf(points) / storedEvery) : -1;
    };
    const isNews = done || milestoneOf(curve) > milestoneOf(queued.curve);
    queued.curve = curve;
    if (!isNews) return;
    void storeCurve(this.db, queued, curve)
      .catch(this.onError)
      .then(() => done && this.drop(queued));
  }

  private drop(queued: QueuedCurve): void {
    queued.release();
    if (this.entries.get(queued.matchId) === queued) this.entries.delete(queued.matchId);
  }
}
