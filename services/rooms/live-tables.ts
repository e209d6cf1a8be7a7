import { sql } from "kysely";
import type { Notifier } from "../../db/notifier.ts";
import type { Matches } from "../matches/matches.ts";
import { pollInterval } from "../matches/watcher.ts";
import { type Guest, type Hall, LiveTable, readScene } from "./live-table.ts";
import { Outages } from "./outages.ts";
import { beats, Presence } from "./presence.ts";

interface Laid {
  readonly table: Promise<LiveTable>;
  /** How many guests have come, or are coming, and have not left. */
  guests: number;
}

/** The rooms that have sockets on this server. With none, it asks nothing of the database. */
export class LiveTables implements Hall {
  readonly presence: Presence;
  readonly outages: Outages;
  private readonly laid = new Map<string, Laid>();
  private readonly leaving = new Set<Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private beatAt = 0;
  /** Whether a beat has ended a silence, after which every table has to be looked at afresh. */
  private recovered = false;
  private listening = false;
  private closed = false;
  /** A reading that was under way at the close may find the database gone. */
  readonly report = (error: unknown): void => {
    if (!this.closed) this.log(error);
  };

  constructor(
    readonly matches: Matches,
    private readonly notifier: Notifier,
    private readonly log: (error: unknown) => void,
  ) {
    this.presence = new Presence(matches.db);
    this.outages = new Outages(matches.runtime);
  }

  notify(roomId: string): void {
    this.notifier.notify(`${this.presence.node} ${roomId}`);
  }

  /** Shows a change to the room to its sockets, here and elsewhere. */
  async changed(roomId: string): Promise<void> {
    this.notify(roomId);
    await this.refresh(roomId);
  }

  /** Gives the table, and the function by which the guest leaves it. */
  async enter(roomId: string, guest: Guest): Promise<{ table: LiveTable; leave: () => void }> {
    const laid = this.laid.get(roomId) ?? { table: this.lay(roomId), guests: 0 };
    this.laid.set(roomId, laid);
    laid.guests++;
    this.pollSoon();
    const table = await laid.table.catch((error: unknown) => {
      this.clear(roomId, laid);
      throw error;
    });
    // The guest may have a key that was made on another server a moment ago.
    await table.refresh();
    table.guests.add(guest);
    guest.show(table.scene);
    void table.takeRoll();
    const leave = (): void => {
      if (!table.guests.delete(guest)) return;
      const left = this.seeOff(laid, table).finally(() => this.leaving.delete(left));
      this.leaving.add(left);
    };
    return { table, leave };
  }

  /** Waits until every room that this server leaves empty has been paused. */
  async close(): Promise<void> {
    for (const laid of [...this.laid.values()]) {
      const table = await laid.table.catch(() => null);
      table?.guests.clear();
      laid.guests = 1;
      if (table) this.leaving.add(this.seeOff(laid, table));
    }
    await Promise.all(this.leaving);
    clearTimeout(this.timer);
    this.closed = true;
  }

  /** It is led once before anyone counts as present, which pauses a room that a crash emptied. */
  private async lay(roomId: string): Promise<LiveTable> {
    if (!this.listening) this.notifier.listen((about) => this.onNotified(about));
    this.listening = true;
    await this.beatIfDue();
    const table = new LiveTable(this, await readScene(this, roomId));
    await table.conductor.conduct();
    return table;
  }

  private async seeOff(laid: Laid, table: LiveTable): Promise<void> {
    await table.takeRoll();
    if (table.guests.size === 0) await table.conductor.conduct();
    if (--laid.guests > 0) return;
    table.close();
    this.clear(table.scene.room.id, laid);
  }

  private clear(roomId: string, laid: Laid): void {
    if (this.laid.get(roomId) === laid) this.laid.delete(roomId);
    if (this.laid.size === 0) this.outages.rest();
  }

  private onNotified(about: string): void {
    const [node, roomId = ""] = about.split(" ");
    if (node !== this.presence.node) void this.refresh(roomId);
  }

  private async refresh(roomId: string): Promise<void> {
    const table = await this.laid.get(roomId)?.table.catch(() => null);
    await table?.refresh();
  }

  private async beatIfDue(): Promise<void> {
    if (Date.now() < this.beatAt + beats.every) return;
    const { lapsed, others } = await this.presence.beat(this.matches.runtime.clock.now());
    this.beatAt = Date.now();
    const wasOut = this.outages.beat(others);
    this.recovered ||= lapsed || wasOut;
  }

  private pollSoon(): void {
    if (this.timer || this.laid.size === 0) return;
    this.timer = setTimeout(async () => {
      // A poll that fails is made good by the next.
      if (this.laid.size > 0) await this.poll().catch(() => {});
      this.timer = undefined;
      this.pollSoon();
    }, pollInterval).unref();
  }

  private async poll(): Promise<void> {
    await this.beatIfDue();
    const { rows } = await sql<{ id: string; version: number; stirs: number }>`
      select id, version, stirs from rooms
      where id = any(${[...this.laid.keys()]}::uuid[])`.execute(this.matches.db);
    const { recovered } = this;
    this.recovered = false;
    for (const { id, version, stirs } of rows) {
      const table = await this.laid.get(id)?.table.catch(() => null);
      if (!table) continue;
      const { room, attendance } = table.scene;
      if (recovered || table.behind) void table.takeRoll();
      else if (version > room.version || stirs > room.stirs) void table.refresh();
      // Another server's silence changes no row.
      else if (attendance.shared) void table.conductor.conduct();
    }
  }
}
