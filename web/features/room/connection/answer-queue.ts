import type { Seat, Typed } from "../../../../services/engine/contract.ts";
import type { Turn } from "../../../../services/engine/live/turn.ts";
import type { AnswerMessage } from "../../../../services/rooms/messages.ts";
import { randomUuid } from "../../../shared/api/uuid.ts";

/** An answer that the server has not yet confirmed. */
export interface UnconfirmedAnswer<Command = Typed> {
  readonly seat: Seat;
  readonly command: Command;
}

interface Entry extends UnconfirmedAnswer {
  readonly id: string;
  /** The wait that it was given in. It is never sent for another. */
  readonly wait: string;
  readonly settle: (stored: boolean) => void;
  /** Fixed at its first sending, so that a resend is the same message. */
  prompt?: string;
  sent?: boolean;
}

/** In milliseconds. The same answer again within it is a double tap. */
export const doubleTap = 600;

/** A judge may answer for every seat at once, and the server cuts off a flood. */
const mostInFlight = 8;

/** Each answer of a seat names the prompt that the one before it left, so they go one at a time. */
export class AnswerQueue {
  private entries: readonly Entry[] = [];
  private readonly usedPrompts = new Map<Seat, string | undefined>();
  private readonly latest = new Map<Seat, { words: string; at: number }>();

  get unconfirmed(): readonly UnconfirmedAnswer[] {
    return this.entries;
  }

  /** Ends with whether this call's answer was stored. */
  add(seat: Seat, command: Typed, wait: string, now: number): Promise<boolean> {
    const words = JSON.stringify([wait, command]);
    const before = this.latest.get(seat);
    const isWaiting = this.entries.some((entry) => entry.seat === seat);
    if (before?.words === words && (isWaiting || now - before.at < doubleTap)) {
      return Promise.resolve(false);
    }
    this.latest.set(seat, { words, at: now });
    return new Promise((settle) => {
      this.entries = [...this.entries, { id: randomUuid(), seat, command, wait, settle }];
    });
  }

  /** Gives up those that were never sent and now cannot be, and says whether there were any. */
  dropStale(turn: Turn | null, wait: string): boolean {
    const stale = this.entries.filter((entry) => {
      const asked = turn?.askings.some(({ seat }) => seat === entry.seat);
      return entry.prompt === undefined && (entry.wait !== wait || !asked);
    });
    for (const { id } of stale) this.settle(id, false);
    return stale.length > 0;
  }

  /** The messages to send now. */
  takeDue(turn: Turn | null): AnswerMessage[] {
    return this.entries.flatMap((entry): AnswerMessage[] => {
      const { id, seat, command } = entry;
      if (entry.sent || this.entries.find((other) => other.seat === seat) !== entry) return [];
      if (this.entries.filter(({ sent }) => sent).length >= mostInFlight) return [];
      const prompt = entry.prompt ?? turn?.askings.find((asking) => asking.seat === seat)?.id;
      if (prompt === undefined) return [];
      // The confirmation may come before the turn that has the next prompt.
      if (entry.prompt === undefined && prompt === this.usedPrompts.get(seat)) return [];
      Object.assign(entry, { prompt, sent: true });
      return [{ type: "answer", id, prompt, seat, command }];
    });
  }

  /** Has one sent again, or with no id, all that were on their way and may have been lost. */
  unsend(id?: string | null): void {
    for (const entry of this.entries) if (id === undefined || entry.id === id) entry.sent = false;
  }

  settle(id: string | null, stored: boolean): void {
    const entry = this.entries.find((other) => other.id === id);
    if (!entry) return;
    if (stored) this.usedPrompts.set(entry.seat, entry.prompt);
    this.entries = this.entries.filter((other) => other !== entry);
    entry.settle(stored);
  }
}
