import { LRUCache } from "lru-cache";
import type { Db } from "../../db/connection.ts";
import { type LogRow, readEvents, readStates } from "../../db/log/read.ts";
import { type Games, gameAmong } from "../games/server-game.ts";
import { inTimeSlices, type Work } from "../time-slices.ts";
import { extendMatch, type Match, refolds, unreadMatch } from "./match.ts";
import { noSuchMatch } from "./refusals.ts";
import { eventOf } from "./rows.ts";

export interface MatchKey {
  readonly clubId: string;
  readonly id: string;
}

/** `size` is in characters of JSON. An evening's match has some 50,000. */
export const cacheLimits = { matches: 500, size: 40_000_000 };

const rowsAtOnce = 20;

/** Each undo or correction folds the match again, so it ends a batch. */
function* folding(match: Match, rows: readonly LogRow[]): Work<Match> {
  let folded = match;
  let start = 0;
  for (const [place, row] of rows.entries()) {
    const end = place + 1;
    if (end - start < rowsAtOnce && end < rows.length && !refolds(eventOf(row).command)) continue;
    folded = extendMatch(folded, rows.slice(start, end));
    start = end;
    yield;
  }
  return folded;
}

/** Folded matches. It only saves work: `read` asks the log each time whether there is more. */
export class MatchCache {
  private readonly cached: LRUCache<string, Match>;

  constructor(
    private readonly db: Db,
    private readonly games: Games,
    limits: typeof cacheLimits = cacheLimits,
  ) {
    this.cached = new LRUCache({
      max: limits.matches,
      maxSize: limits.size,
      sizeCalculation: (match) => match.size + 1,
    });
  }

  get count(): number {
    return this.cached.size;
  }

  async read({ clubId, id }: MatchKey): Promise<Match> {
    // Taken first, so that it cannot be further on than the state unless the database went back.
    const cached = this.cached.get(id);
    const [state] = await readStates(this.db, [id]);
    if (state?.clubId !== clubId) throw noSuchMatch();
    const usable =
      cached && cached.head.sequence <= state.length && cached.erasures === state.erasures;
    let match = usable ? cached : unreadMatch(state, gameAmong(this.games, state.game).game);
    if (match.head.sequence < state.length) {
      const rows = await readEvents(this.db, [id], match.head.sequence);
      match = await inTimeSlices(folding(match, rows));
      this.set(match);
    }
    return { ...match, screenKey: state.screenKey, imported: state.imported };
  }

  /** The match as this process last saw it, which may be out of date. */
  peek({ clubId, id }: MatchKey): Match | undefined {
    const cached = this.cached.get(id);
    return cached?.clubId === clubId ? cached : undefined;
  }

  set(match: Match): void {
    this.cached.set(match.id, match);
  }
}
