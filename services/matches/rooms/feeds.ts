import type { Game, Seat, Viewer } from "../../games/contract.ts";
import { changeOf, type Shown, type Sight } from "../../games/record/feed.ts";
import { applyEvent, emptyRecord, type MatchRecord } from "../../games/record/record.ts";
import type { Match } from "../match.ts";

interface Known {
  readonly sights: readonly Sight[];
  readonly knowledge: unknown;
}

/** What every viewer has been shown of one match, kept up as it grows. */
export class Feeds {
  /** When each of the judge's items was made, for a caster's delay. */
  readonly judgeTimes: number[] = [];
  private record: MatchRecord;
  private readonly shown = new Map<Viewer, Shown>();
  private readonly known = new Map<Seat, Known>();

  constructor(
    private readonly game: Game,
    seats: number,
  ) {
    this.record = emptyRecord(game);
    const seated = Array.from({ length: seats }, (_, index) => index + 1);
    for (const viewer of ["judge", "spectator", ...seated] as const) {
      this.shown.set(viewer, { viewer, sights: [], items: [] });
    }
  }

  advance(match: Match): void {
    for (const event of match.events.slice(this.record.length)) {
      const before = this.record;
      const folded = [...match.lately, match.feed.record];
      const next = folded.find(({ length }) => length === before.length + 1);
      this.record = next ?? applyEvent(this.game, before, event);
      const show = changeOf(this.game, before, this.record);
      this.shown.forEach((shown, viewer) => void this.shown.set(viewer, show(shown)));
      const isNew = this.of("judge").items.length > this.judgeTimes.length;
      if (isNew) this.judgeTimes.push(Date.parse(event.at));
    }
  }

  of(viewer: Viewer): Shown {
    return this.shown.get(viewer) ?? { viewer, sights: [], items: [] };
  }

  /** What a seat has seen, folded. */
  knowledgeOf(seat: Seat): unknown {
    const { game } = this;
    const { sights } = this.of(seat);
    const earlier = this.known.get(seat);
    const stands = earlier && sights[earlier.sights.length - 1] === earlier.sights.at(-1);
    const from = stands ? earlier : { sights: [], knowledge: game.initialState };
    const news = sights.slice(from.sights.length).flat();
    const knowledge = news.reduce((known, fact) => game.observe(known, fact), from.knowledge);
    this.known.set(seat, { sights, knowledge });
    return knowledge;
  }
}
