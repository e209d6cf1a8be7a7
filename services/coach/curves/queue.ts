import type { Db } from "../../../db/connection.ts";
import { depthOf } from "../../engine/playout/curve-builder.ts";
import { type Curve, isDone, type Job } from "./job.ts";
import { busy } from "./refusals.ts";
import { keepCurve } from "./store.ts";
import type { Workshop } from "./workshop.ts";

/** `unwatched` and `failure` are in milliseconds. */
export const queueLimits = { curves: 12, ofOneClub: 4, unwatched: 5_000, failure: 60_000 };

/** A curve is written whenever every point has had this many more playouts. */
const keptEvery = 50;

export interface Subject {
  readonly matchId: string;
  readonly clubId: string;
  readonly basis: string;
}

export interface Ticket extends Subject {
  curve: Curve;
  askedAt: number;
  failedAt: number | null;
  release(): void;
}

/** The curves that this server is at. */
export class Queue {
  private readonly tickets = new Map<string, Ticket>();

  constructor(
    private readonly db: Db,
    private readonly workshop: Workshop,
    private readonly onError: (error: unknown) => void,
    private readonly limits: typeof queueLimits = queueLimits,
  ) {}

  /** It counts as watched from now. One for the match as it was before a correction is dropped. */
  find({ matchId, basis }: Subject): Ticket | undefined {
    const ticket = this.tickets.get(matchId);
    if (!ticket) return undefined;
    ticket.askedAt = Date.now();
    const isSpent = ticket.askedAt - (ticket.failedAt ?? Infinity) > this.limits.failure;
    if (ticket.basis === basis && !isSpent) return ticket;
    this.drop(ticket);
    return undefined;
  }

  add(subject: Subject, job: Job): Ticket {
    const ofClub = [...this.tickets.values()].filter(({ clubId }) => clubId === subject.clubId);
    this.makeRoom(ofClub, this.limits.ofOneClub);
    this.makeRoom([...this.tickets.values()], this.limits.curves);
    const release = this.workshop.take(job, {
      progressed: (curve) => this.note(ticket, curve, isDone(curve, job.playouts)),
      failed: (error) => {
        ticket.failedAt = Date.now();
        release();
        this.onError(error);
      },
    });
    const ticket: Ticket = {
      ...subject,
      curve: job.curve,
      askedAt: Date.now(),
      failedAt: null,
      release,
    };
    this.tickets.set(subject.matchId, ticket);
    return ticket;
  }

  /** A curve that nobody is watching gives way. It goes on from what was kept when next asked for. */
  private makeRoom(tickets: readonly Ticket[], most: number): void {
    if (tickets.length < most) return;
    const [oldest] = tickets.toSorted((one, other) => one.askedAt - other.askedAt);
    if (!oldest || Date.now() - oldest.askedAt < this.limits.unwatched) throw busy();
    this.drop(oldest);
  }

  private note(ticket: Ticket, curve: Curve, done: boolean): void {
    const stageOf = ({ points, slips }: Curve): number => {
      return slips ? Math.floor(depthOf(points) / keptEvery) : -1;
    };
    const isNews = done || stageOf(curve) > stageOf(ticket.curve);
    ticket.curve = curve;
    if (!isNews) return;
    void keepCurve(this.db, ticket, curve)
      .catch(this.onError)
      .then(() => done && this.drop(ticket));
  }

  private drop(ticket: Ticket): void {
    ticket.release();
    if (this.tickets.get(ticket.matchId) === ticket) this.tickets.delete(ticket.matchId);
  }
}
