import { coalesced } from "../coalesced.ts";
import type { Bot } from "../engine/bots/bot.ts";
import { Rejection } from "../errors/rejection.ts";
import type { FollowUp } from "../matches/append.ts";
import { contextOf, type MatchMove } from "../matches/decide.ts";
import type { Match } from "../matches/match.ts";
import type { Matches } from "../matches/matches.ts";
import type { Outages } from "./outages.ts";
import { type ScheduledMove, scheduleOf } from "./schedule.ts";
import type { TableSnapshot } from "./snapshot.ts";

/** In milliseconds, after the database has failed. */
const retryAfter = 1_000;

/** What a scheduler needs of its table. */
export interface ScheduledTable {
  readonly snapshot: TableSnapshot;
  advanceTo(match: Match): void;
  report(error: unknown): void;
}

/** Makes the moves of a room's schedule that are due, and sleeps until the next is. */
export class Scheduler {
  /** To be called after every change to the snapshot. It never rejects. */
  readonly runDue = coalesced(() => this.run());
  /** A wait that a move completes, or an outage that is over, ends in the same commit and frames. */
  readonly followUp: FollowUp = (match) => {
    const { snapshot } = this.table;
    const [next] = snapshot.match?.id === match.id ? this.schedule({ ...snapshot, match }) : [];
    const { runtime } = this.matches;
    return next?.follows && next.at <= runtime.clock.now() ? next.move(contextOf(runtime)) : null;
  };
  private cancelTimer = (): void => {};
  private stopped = false;

  constructor(
    private readonly matches: Matches,
    private readonly table: ScheduledTable,
    private readonly bot: Bot,
    private readonly outages: Outages,
  ) {}

  stop(): void {
    this.stopped = true;
    this.cancelTimer();
  }

  private schedule(snapshot: TableSnapshot): ScheduledMove[] {
    return scheduleOf(snapshot, this.bot, this.outages);
  }

  private async run(): Promise<void> {
    const { match } = this.table.snapshot;
    this.cancelTimer();
    if (this.stopped || !match?.feed.record.live) return;
    try {
      const latest = (): Match => this.table.snapshot.match ?? match;
      await this.matches.play(latest, (read) => this.dueMove(read), this.followUp);
    } catch (error) {
      this.table.report(error);
      // The rules would only refuse it again.
      if (!(error instanceof Rejection)) this.wakeAt(this.matches.runtime.clock.now() + retryAfter);
    }
  }

  private dueMove(match: Match): MatchMove | null {
    this.table.advanceTo(match);
    const shown = this.table.snapshot.match;
    // A later snapshot has asked for a run already.
    if (shown?.id !== match.id || shown.head.sequence !== match.head.sequence) return null;
    const context = contextOf(this.matches.runtime);
    for (const scheduled of this.schedule(this.table.snapshot)) {
      if (scheduled.at > Date.parse(context.now)) return this.wakeAt(scheduled.at);
      const move = scheduled.move(context);
      if (move) return move;
    }
    return null;
  }

  private wakeAt(time: number): null {
    this.cancelTimer();
    if (!this.stopped) this.cancelTimer = this.matches.runtime.clock.at(time, this.runDue);
    return null;
  }
}
