import { constants } from "node:os";
import type { Db } from "../../../db/connection.ts";
import { pointsOf } from "../../engine/playout/curve-points.ts";
import { type PlayoutRules, resultOnly } from "../../engine/playout/rules.ts";
import { serverGame } from "../../games/index.ts";
import type { Match } from "../../matches/match.ts";
import { isDone } from "./job.ts";
import { PlayoutWorker } from "./playout-worker.ts";
import { CurveQueue, type queueLimits } from "./queue.ts";
import { failed, notOver } from "./refusals.ts";
import type { CurveReply } from "./replies.ts";
import { curveReply, noCurve } from "./reply.ts";
import { basisOf, storedCurve } from "./store.ts";

export interface CurveSettings {
  /** Each game's own, unless given. */
  readonly playouts?: PlayoutRules["playouts"];
  /** The worker's, as `os.setPriority` takes it. */
  readonly priority?: number;
  readonly limits?: typeof queueLimits;
}

/** Each side's chance through a match: begun when first asked for, refined, and then stored. */
export class Curves {
  private readonly worker: PlayoutWorker;
  private readonly queue: CurveQueue;

  constructor(
    private readonly db: Db,
    onError: (error: unknown) => void,
    private readonly settings: CurveSettings = {},
  ) {
    this.worker = new PlayoutWorker(settings.priority ?? constants.priority.PRIORITY_BELOW_NORMAL);
    this.queue = new CurveQueue(db, this.worker, onError, settings.limits);
  }

  /** The curve as far as it has got. It never waits for a playout. */
  async of(match: Match): Promise<CurveReply> {
    if (!match.over) throw notOver();
    const { state, steps, bareResult } = match.feed.record;
    if (bareResult) return noCurve(resultOnly);
    const { playoutRules } = serverGame(match.game.id).coach;
    const playouts = this.settings.playouts ?? playoutRules.playouts;
    const key = { matchId: match.id, clubId: match.clubId, basis: basisOf(match) };

    const stored = this.queue.find(key)?.curve ?? (await storedCurve(this.db, match));
    // Looked for again, since another request may have begun it meanwhile.
    const queued = this.queue.find(key);
    if (queued?.failedAt) throw failed();
    if (queued) return curveReply(playoutRules, state, queued.curve, playouts);
    if (stored && isDone(stored, playouts))
      return curveReply(playoutRules, state, stored, playouts);

    const history = steps.map(({ facts }) => facts);
    const curve = stored ?? { points: pointsOf(playoutRules, history), slips: null };
    if (curve.points.length === 0) return noCurve(playoutRules.unplayed);
    this.queue.add(key, { game: match.game.id, history, playouts, curve });
    return curveReply(playoutRules, state, curve, playouts);
  }

  close(): void {
    this.worker.close();
  }
}
