import { coalesced } from "../coalesced.ts";
import type { Bot } from "../engine/bots/bot.ts";
import { Rejection } from "../errors/rejection.ts";
import type { Sequel } from "../matches/append.ts";
import { contextOf, type Move } from "../matches/decide.ts";
import type { Match } from "../matches/match.ts";
import type { Matches } from "../matches/matches.ts";
import { agendaOf, type Item } from "./agenda.ts";
import type { Outages } from "./outages.ts";
import type { Scene } from "./scene.ts";

/** In milliseconds, after the database has failed. */
const retryAfter = 1_000;

/** What a conductor leads. */
export interface Stage {
  readonly scene: Scene;
  see(match: Match): void;
  report(error: unknown): void;
}

/** Does what a room's agenda has come to, and sleeps until the rest is due. */
export class Conductor {
  /** To be called after every change to the scene. It never rejects. */
  readonly conduct = coalesced(() => this.run());
  /** A wait that a move completes, or an outage that is over, ends in the same commit and frames. */
  readonly sequel: Sequel = (match) => {
    const { scene } = this.stage;
    const [next] = scene.match?.id === match.id ? this.agenda({ ...scene, match }) : [];
    const { runtime } = this.matches;
    return next?.follows && next.at <= runtime.clock.now() ? next.move(contextOf(runtime)) : null;
  };
  private callOff = (): void => {};
  private stopped = false;

  constructor(
    private readonly matches: Matches,
    private readonly stage: Stage,
    private readonly bot: Bot,
    private readonly outages: Outages,
  ) {}

  stop(): void {
    this.stopped = true;
    this.callOff();
  }

  private agenda(scene: Scene): Item[] {
    return agendaOf(scene, this.bot, this.outages);
  }

  private async run(): Promise<void> {
    const { match } = this.stage.scene;
    this.callOff();
    if (this.stopped || !match?.feed.record.live) return;
    try {
      const latest = (): Match => this.stage.scene.match ?? match;
      await this.matches.play(latest, (read) => this.dueMove(read), this.sequel);
    } catch (error) {
      this.stage.report(error);
      // The rules would only refuse it again.
      if (!(error instanceof Rejection)) this.wakeAt(this.matches.runtime.clock.now() + retryAfter);
    }
  }

  private dueMove(match: Match): Move | null {
    this.stage.see(match);
    const shown = this.stage.scene.match;
    // A later scene has asked to be conducted already.
    if (shown?.id !== match.id || shown.head.sequence !== match.head.sequence) return null;
    const context = contextOf(this.matches.runtime);
    for (const item of this.agenda(this.stage.scene)) {
      if (item.at > Date.parse(context.now)) return this.wakeAt(item.at);
      const move = item.move(context);
      if (move) return move;
    }
    return null;
  }

  private wakeAt(time: number): null {
    this.callOff();
    if (!this.stopped) this.callOff = this.matches.runtime.clock.at(time, this.conduct);
    return null;
  }
}
