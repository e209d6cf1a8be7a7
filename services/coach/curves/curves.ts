import { constants } from "node:os";
import type { Db } from "../../../db/connection.ts";
import { pointsOf } from "../../engine/playout/curve-points.ts";
import { type PlayoutRules, resultOnly } from "../../engine/playout/rules.ts";
import { serverGame } from "../../games/index.ts";
import type { Match } from "../../matches/match.ts";
import { isDone } from "./job.ts";
import { Queue, type queueLimits } from "./queue.ts";
import { failed, notOver } from "./refusals.ts";
import type { CurveReply } from "./replies.ts";
import { curveReply, noCurve } from "./reply.ts";
import { basisOf, keptCurve } from "./store.ts";
import { Workshop } from "./workshop.ts";

export interface CurveSettings {
  /** Each game's own, unless given. */
  readonly playouts?: PlayoutRules["playouts"];
  /** The worker's, as `os.setPriority` takes it. */
  readonly priority?: number;
  readonly limits?: typeof queueLimits;
}

/** Each side's chance through a match: begun when first asked for, refined, and then kept. */
export class Curves {
  private readonly workshop: Workshop;
  private readonly queue: Queue;

  constructor(
    private readonly db: Db,
    onError: (error: unknown) => void,
    private readonly settings: CurveSettings = {},
  ) {
    this.workshop = new Workshop(settings.priority ?? constants.priority.PRIORITY_BELOW_NORMAL);
    this.queue = new Queue(db, this.workshop, onError, settings.limits);
  }

  /** The curve as far as it has got. It never waits for a playout. */
  async of(match: Match): Promise<CurveReply> {
    if (!match.over) throw notOver();
    const { state, steps, bareResult } = match.feed.record;
    if (bareResult) return noCurve(resultOnly);
    const { playoutRules } = serverGame(match.game.id).coach;
    const playouts = this.settings.playouts ?? playoutRules.playouts;
    const subject = { matchId: match.id, clubId: match.clubId, basis: basisOf(match) };

    const kept = this.queue.find(subject)?.curve ?? (await keptCurve(this.db, match));
    // Looked for again, since another request may have begun it meanwhile.
    const ticket = this.queue.find(subject);
    if (ticket?.failedAt) throw failed();
    if (ticket) return curveReply(playoutRules, state, ticket.curve, playouts);
    if (kept && isDone(kept, playouts)) return curveReply(playoutRules, state, kept, playouts);

    const history = steps.map(({ facts }) => facts);
    const curve = kept ?? { points: pointsOf(playoutRules, history), slips: null };
    if (curve.points.length === 0) return noCurve(playoutRules.unplayed);
    this.queue.add(subject, { game: match.game.id, history, playouts, curve });
    return curveReply(playoutRules, state, curve, playouts);
  }

  close(): void {
    this.workshop.close();
  }
}
