import { sql } from "kysely";
import type { Notifier } from "../../db/notifier.ts";
import type { Matches } from "../matches/matches.ts";
import { pollInterval } from "../matches/watcher.ts";
import { LiveTable, readSnapshot, type Subscriber, type TableServices } from "./live-table.ts";
import { Outages } from "./outages.ts";
import { beats, Presence } from "./presence.ts";

interface OpenTable {
  readonly table: Promise<LiveTable>;
  /** How many have subscribed, or are subscribing, and have not left. */
  subscribers: number;
}

/** The rooms that have sockets on this server. With none, it asks nothing of the database. */
export class LiveTables implements TableServices {
  readonly presence: Presence;
  readonly outages: Outages;
  private readonly open = new Map<string, OpenTable>();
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

  /** Gives the table, and the function by which the subscriber leaves it. */
  async subscribe(
    roomId: string,
    subscriber: Subscriber,
  ): Promise<{ table: LiveTable; unsubscribe: () => void }> {
    const open = this.open.get(roomId) ?? { table: this.openTable(roomId), subscribers: 0 };
    this.open.set(roomId, open);
    open.subscribers++;
    this.pollSoon();
    const table = await open.table.catch((error: unknown) => {
      this.clear(roomId, open);
      throw error;
    });
    // The subscriber may have a key that was made on another server a moment ago.
    await table.refresh();
    table.subscribers.add(subscriber);
    subscriber.show(table.snapshot);
    void table.reportPresence();
    const unsubscribe = (): void => {
      if (!table.subscribers.delete(subscriber)) return;
      const left = this.release(open, table).finally(() => this.leaving.delete(left));
      this.leaving.add(left);
    };
    return { table, unsubscribe };
  }

  /** Waits until every room that this server leaves empty has been paused. */
  async close(): Promise<void> {
    for (const open of [...this.open.values()]) {
      const table = await open.table.catch(() => null);
      table?.subscribers.clear();
      open.subscribers = 1;
      if (table) this.leaving.add(this.release(open, table));
    }
    await Promise.all(this.leaving);
    clearTimeout(this.timer);
    this.closed = true;
  }

  /** Its schedule is run once before anyone counts as present, which pauses a room that a crash emptied. */
  private async openTable(roomId: string): Promise<LiveTable> {
    if (!this.listening) this.notifier.listen((about) => this.onNotified(about));
    this.listening = true;
    await this.beatIfDue();
    const table = new LiveTable(this, await readSnapshot(this, roomId));
    await table.scheduler.runDue();
    return table;
  }

  private async release(open: OpenTable, table: LiveTable): Promise<void> {
    await table.reportPresence();
    if (table.subscribers.size === 0) await table.scheduler.runDue();
    if (--open.subscribers > 0) return;
    table.close();
    this.clear(table.snapshot.room.id, open);
  }

  private clear(roomId: string, open: OpenTable): void {
    if (this.open.get(roomId) === open) this.open.delete(roomId);
    if (this.open.size === 0) this.outages.rest();
  }

  private onNotified(about: string): void {
    const [node, roomId = ""] = about.split(" ");
    if (node !== this.presence.node) void this.refresh(roomId);
  }

  private async refresh(roomId: string): Promise<void> {
    const table = await this.open.get(roomId)?.table.catch(() => null);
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
    if (this.timer || this.open.size === 0) return;
    this.timer = setTimeout(async () => {
      // A poll that fails is made good by the next.
      if (this.open.size > 0) await this.poll().catch(() => {});
      this.timer = undefined;
      this.pollSoon();
    }, pollInterval).unref();
  }

  private async poll(): Promise<void> {
    await this.beatIfDue();
    const { rows } = await sql<{ id: string; version: number; stirs: number }>`
      select id, version, stirs from rooms
      where id = any(${[...this.open.keys()]}::uuid[])`.execute(this.matches.db);
    const { recovered } = this;
    this.recovered = false;
    for (const { id, version, stirs } of rows) {
      const table = await this.open.get(id)?.table.catch(() => null);
      if (!table) continue;
      const { room, attendance } = table.snapshot;
      if (recovered || table.presenceUnsaved) void table.reportPresence();
      else if (version > room.version || stirs > room.stirs) void table.refresh();
      // Another server's silence changes no row.
      else if (attendance.shared) void table.scheduler.runDue();
    }
  }
}
