import type { Game, Seat, Viewer } from "../engine/contract.ts";
import { seatsUpTo } from "../engine/contract.ts";
import {
  type FeedItem,
  nextItemFor,
  type SeenStep,
  type SentFeed,
} from "../engine/history/feed.ts";
import { applyEvent, emptyRecord, type MatchRecord } from "../engine/history/record.ts";
import type { Match } from "../matches/match.ts";

/** It grows in place: a copy for each viewer at each event would be most of what a move allocates. */
interface Growing extends SentFeed {
  readonly sights: SeenStep[];
  readonly items: FeedItem[];
  /** The fold of the first `folded` sights. */
  known: { readonly knowledge: unknown; readonly folded: number } | null;
}

function add(shown: Growing, item: FeedItem): void {
  if (item.retracts > 0) {
    shown.sights.length -= item.retracts;
    shown.known = null;
  }
  for (const sight of item.sights) shown.sights.push(sight);
  shown.items.push(item);
}

/** What every viewer has been shown of one match, kept up as it grows. */
export class Feeds {
  /** When each of the judge's items was made, for a caster's delay. */
  readonly judgeTimes: number[] = [];
  private record: MatchRecord;
  private readonly shown = new Map<Viewer, Growing>();

  constructor(
    private readonly game: Game,
    seats: number,
  ) {
    this.record = emptyRecord(game);
    for (const viewer of ["judge", "spectator", ...seatsUpTo(seats)] as const) {
      this.shown.set(viewer, { viewer, sights: [], items: [], known: null });
    }
  }

  advance(match: Match): void {
    const folded = [...match.recentRecords, match.feed.record];
    for (const event of match.events.slice(this.record.length)) {
      const before = this.record;
      const next = folded.find(({ length }) => length === before.length + 1);
      this.record = next ?? applyEvent(this.game, before, event);
      const itemFor = nextItemFor(this.game, before, this.record);
      for (const shown of this.shown.values()) {
        const item = itemFor(shown);
        if (item) add(shown, item);
        if (item && shown.viewer === "judge") this.judgeTimes.push(Date.parse(event.at));
      }
    }
  }

  itemsOf(viewer: Viewer): readonly FeedItem[] {
    return this.shown.get(viewer)?.items ?? [];
  }

  /** What a seat has seen, folded. */
  knowledgeOf(seat: Seat): unknown {
    const { game } = this;
    const shown = this.shown.get(seat);
    if (!shown) return game.initialState;
    const from = shown.known ?? { knowledge: game.initialState, folded: 0 };
    const news = shown.sights.slice(from.folded).flat();
    const knowledge = news.reduce((known, fact) => game.observe(known, fact), from.knowledge);
    shown.known = { knowledge, folded: shown.sights.length };
    return knowledge;
  }
}
