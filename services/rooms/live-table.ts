import { retrying } from "../../db/retry.ts";
import { coalesced } from "../coalesced.ts";
import { gameAmong } from "../games/server-game.ts";
import type { Match } from "../matches/match.ts";
import type { Matches } from "../matches/matches.ts";
import { Feeds } from "./feeds.ts";
import { MatchJson } from "./match-json.ts";
import type { Outages } from "./outages.ts";
import type { Presence } from "./presence.ts";
import { noSuchRoom } from "./refusals.ts";
import type { Room } from "./room.ts";
import { type ScheduledTable, Scheduler } from "./scheduler.ts";
import type { TableSnapshot } from "./snapshot.ts";
import { readRoom } from "./store.ts";

/** One socket at a table. */
export interface Subscriber {
  /** The names under which it is present. */
  presentAs(snapshot: TableSnapshot): string[];
  show(snapshot: TableSnapshot): void;
}

/** What every table of a process shares. */
export interface TableServices {
  readonly matches: Matches;
  readonly presence: Presence;
  readonly outages: Outages;
  notify(roomId: string): void;
  report(error: unknown): void;
}

export async function readSnapshot(
  { matches, presence }: TableServices,
  roomId: string,
): Promise<TableSnapshot> {
  const [room, attendance] = await retrying(() =>
    Promise.all([readRoom(matches.db, roomId), presence.read(roomId, matches.runtime.clock.now())]),
  );
  if (!room) throw noSuchRoom();
  const id = room.matchId;
  const match = id === null ? null : await matches.read({ clubId: room.club.id, id });
  return { room, attendance, match, feeds: null, json: null, earlier: [] };
}

/** A room that has sockets on this server. It shows them every change, and leads their match. */
export class LiveTable implements ScheduledTable {
  readonly subscribers = new Set<Subscriber>();
  readonly scheduler: Scheduler;
  /** Reads the room again. It never rejects: the poll makes good what fails. */
  readonly refresh = coalesced(() => this.reread().catch(this.report));
  /** Tells the other servers who is here. */
  readonly reportPresence = coalesced(() => this.storePresence().catch(this.report));
  readonly report: (error: unknown) => void;
  /** Whether who is here has yet to be stored. */
  presenceUnsaved = false;
  snapshot: TableSnapshot;
  private stopWatching = (): void => {};

  constructor(
    private readonly services: TableServices,
    first: TableSnapshot,
  ) {
    this.report = services.report;
    const { bot } = gameAmong(services.matches.games, first.room.game);
    this.scheduler = new Scheduler(services.matches, this, bot, services.outages);
    this.snapshot = { ...first, match: null };
    this.apply(first);
  }

  /** Moves on to a later state of the room's match. An earlier one is ignored. */
  advanceTo(match: Match): void {
    const { match: known, feeds } = this.snapshot;
    if (match.id !== known?.id || match.head.sequence <= known.head.sequence) return;
    feeds?.advance(match);
    this.show({ ...this.snapshot, match });
  }

  close(): void {
    this.stopWatching();
    this.scheduler.stop();
  }

  private show({ room, attendance, match, feeds, earlier }: TableSnapshot): void {
    const json = match && new MatchJson(match, room.played, this.snapshot.json);
    const snapshot = { room, attendance, match, feeds, json, earlier };
    this.snapshot = snapshot;
    for (const subscriber of this.subscribers) subscriber.show(snapshot);
    void this.scheduler.runDue();
  }

  private apply(read: TableSnapshot): void {
    const { match } = read;
    const known = this.snapshot.match;
    if (match && match.id === known?.id) {
      const latest = match.head.sequence > known.head.sequence ? match : known;
      const { feeds, earlier } = this.snapshot;
      feeds?.advance(latest);
      this.show({ ...read, match: latest, feeds, earlier });
      return;
    }
    this.stopWatching();
    const feeds = match && new Feeds(match.game, match.game.outline(match.feed.record.state).seats);
    if (match) {
      feeds?.advance(match);
      const { watcher } = this.services.matches;
      this.stopWatching = watcher.listen(match.id, (_, own) => this.onMatchChanged(own));
    }
    this.show({ ...read, feeds, earlier: this.stillCast(read.room) });
  }

  /** The matches before a new one that a caster is watching, or has yet to watch. */
  private stillCast({ caster }: Room): TableSnapshot[] {
    if (!caster) return [];
    const shown = this.services.matches.runtime.clock.now() - caster.delay * 1000;
    const snapshots = [...this.snapshot.earlier, { ...this.snapshot, earlier: [] }];
    const next = (index: number): number => snapshots[index + 1]?.feeds?.judgeTimes[0] ?? Infinity;
    return snapshots.filter(({ match }, index) => match && next(index) > shown);
  }

  /** `own` is the match as this server has just extended it. */
  private onMatchChanged(own: Match | undefined): void {
    if (!own) return void this.refresh();
    this.advanceTo(own);
    if (this.snapshot.attendance.shared) this.services.notify(this.snapshot.room.id);
  }

  private async reread(): Promise<void> {
    const read = await readSnapshot(this.services, this.snapshot.room.id);
    const known = this.snapshot.match;
    // Another server may have ended the last match and begun the next, both unheard.
    if (known && known.id !== read.match?.id)
      this.advanceTo(await this.services.matches.read(known));
    this.apply(read);
  }

  private async storePresence(): Promise<void> {
    const { id } = this.snapshot.room;
    const present = new Set([...this.subscribers].flatMap((one) => one.presentAs(this.snapshot)));
    this.presenceUnsaved = true;
    await retrying(() => this.services.presence.report(id, [...present]));
    this.presenceUnsaved = false;
    await this.refresh();
    if (this.snapshot.attendance.shared) this.services.notify(id);
  }
}
