import { retrying } from "../../db/retry.ts";
import { coalesced } from "../coalesced.ts";
import { gameAmong } from "../games/server-game.ts";
import type { Match } from "../matches/match.ts";
import type { Matches } from "../matches/matches.ts";
import { Conductor, type Stage } from "./conductor.ts";
import { Feeds } from "./feeds.ts";
import { MatchJson } from "./match-json.ts";
import type { Outages } from "./outages.ts";
import type { Presence } from "./presence.ts";
import { noSuchRoom } from "./refusals.ts";
import type { Room } from "./room.ts";
import type { Scene } from "./scene.ts";
import { readRoom } from "./store.ts";

/** One socket at a table. */
export interface Guest {
  /** The names under which it is present. */
  presentAs(scene: Scene): string[];
  show(scene: Scene): void;
}

/** What every table of a process shares. */
export interface Hall {
  readonly matches: Matches;
  readonly presence: Presence;
  readonly outages: Outages;
  notify(roomId: string): void;
  report(error: unknown): void;
}

export async function readScene({ matches, presence }: Hall, roomId: string): Promise<Scene> {
  const [room, attendance] = await retrying(() =>
    Promise.all([readRoom(matches.db, roomId), presence.read(roomId, matches.runtime.clock.now())]),
  );
  if (!room) throw noSuchRoom();
  const id = room.matchId;
  const match = id === null ? null : await matches.read({ clubId: room.club.id, id });
  return { room, attendance, match, feeds: null, json: null, earlier: [] };
}

/** A room that has sockets on this server. It shows them every change, and leads their match. */
export class LiveTable implements Stage {
  readonly guests = new Set<Guest>();
  readonly conductor: Conductor;
  /** Reads the room again. It never rejects: the poll makes good what fails. */
  readonly refresh = coalesced(() => this.reread().catch(this.report));
  /** Tells the other servers who is here. */
  readonly takeRoll = coalesced(() => this.reportGuests().catch(this.report));
  readonly report: (error: unknown) => void;
  /** Whether the last roll has yet to be stored. */
  behind = false;
  scene: Scene;
  private stopWatching = (): void => {};

  constructor(
    private readonly hall: Hall,
    first: Scene,
  ) {
    this.report = hall.report;
    const { bot } = gameAmong(hall.matches.games, first.room.game);
    this.conductor = new Conductor(hall.matches, this, bot, hall.outages);
    this.scene = { ...first, match: null };
    this.take(first);
  }

  /** Moves on to a later state of the room's match. An earlier one is ignored. */
  see(match: Match): void {
    const { match: known, feeds } = this.scene;
    if (match.id !== known?.id || match.head.sequence <= known.head.sequence) return;
    feeds?.advance(match);
    this.show({ ...this.scene, match });
  }

  close(): void {
    this.stopWatching();
    this.conductor.stop();
  }

  private show({ room, attendance, match, feeds, earlier }: Scene): void {
    const json = match && new MatchJson(match, room.played, this.scene.json);
    const scene = { room, attendance, match, feeds, json, earlier };
    this.scene = scene;
    for (const guest of this.guests) guest.show(scene);
    void this.conductor.conduct();
  }

  private take(read: Scene): void {
    const { match } = read;
    const known = this.scene.match;
    if (match && match.id === known?.id) {
      const latest = match.head.sequence > known.head.sequence ? match : known;
      this.scene.feeds?.advance(latest);
      this.show({ ...read, match: latest, feeds: this.scene.feeds, earlier: this.scene.earlier });
      return;
    }
    this.stopWatching();
    const feeds = match && new Feeds(match.game, match.game.outline(match.feed.record.state).seats);
    if (match) {
      feeds?.advance(match);
      this.stopWatching = this.hall.matches.watcher.listen(match.id, (_, own) => this.hear(own));
    }
    this.show({ ...read, feeds, earlier: this.stillCast(read.room) });
  }

  /** The matches before a new one that a caster is watching, or has yet to watch. */
  private stillCast({ caster }: Room): Scene[] {
    if (!caster) return [];
    const shown = this.hall.matches.runtime.clock.now() - caster.delay * 1000;
    const scenes = [...this.scene.earlier, { ...this.scene, earlier: [] }];
    const next = (index: number): number => scenes[index + 1]?.feeds?.judgeTimes[0] ?? Infinity;
    return scenes.filter(({ match }, index) => match && next(index) > shown);
  }

  /** `own` is the match as this server has just extended it. */
  private hear(own: Match | undefined): void {
    if (!own) return void this.refresh();
    this.see(own);
    if (this.scene.attendance.shared) this.hall.notify(this.scene.room.id);
  }

  private async reread(): Promise<void> {
    const read = await readScene(this.hall, this.scene.room.id);
    const known = this.scene.match;
    // Another server may have ended the last match and begun the next, both unheard.
    if (known && known.id !== read.match?.id) this.see(await this.hall.matches.read(known));
    this.take(read);
  }

  private async reportGuests(): Promise<void> {
    const { id } = this.scene.room;
    const present = new Set([...this.guests].flatMap((guest) => guest.presentAs(this.scene)));
    this.behind = true;
    await retrying(() => this.hall.presence.report(id, [...present]));
    this.behind = false;
    await this.refresh();
    if (this.scene.attendance.shared) this.hall.notify(id);
  }
}
