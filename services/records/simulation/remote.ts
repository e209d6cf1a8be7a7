import { setImmediate } from "node:timers/promises";
import { type Dice, seededDice } from "../../games/dice.ts";
import { seatsOf } from "../../games/werewolf/board.ts";
import { bot } from "../../games/werewolf/bot/bot.ts";
import type { CommandOf } from "../../games/werewolf/commands.ts";
import { Turns } from "../../matches/turns.ts";
import { Host, type Server, serverGone } from "./host.ts";
import { BotPhone, type Heard } from "./phone.ts";
import { type Simulation, setUpFor } from "./simulate.ts";
import { watchServer } from "./watchdog.ts";

export interface RemoteSimulation extends Simulation {
  /** How many of the `commands` that were sent the server confirmed as stored. */
  readonly acknowledged: number;
}

const tablesAtOnce = 4;

/** Bots' matches on a server, over a socket for each seat. Its rooms are played again and again. */
export class RemoteRun {
  readonly tally;
  private readonly setUp: CommandOf<"set-up">;
  private readonly dice: Dice;
  private readonly phones: BotPhone[] = [];
  private readonly codes: string[] = [];
  private readonly calls = new AbortController();
  private readonly host: Host;
  /** The calls that open a room or start a match, which leaving has to wait for. */
  private readonly underWay = new Set<Promise<unknown>>();
  private started = 0;
  private leaving = false;
  private fail: (error: unknown) => void = () => {};
  private onHeard = (): void => {};

  constructor(
    private readonly server: Server,
    matches: number,
    seats: number,
    seed: number,
  ) {
    const wins = { wolves: 0, good: 0 };
    this.tally = {
      matches,
      finished: 0,
      wins,
      commands: 0,
      acknowledged: 0,
    } satisfies RemoteSimulation;
    this.setUp = setUpFor(seats);
    this.dice = seededDice(seed);
    this.host = new Host(server, this.calls.signal);
  }

  /** Plays until all is done or `stop` comes. If it throws, the tally holds what was done by then. */
  async play(stop: Promise<void>): Promise<void> {
    const failed = new Promise<never>((_, reject) => {
      this.fail = reject;
    });
    const watchdog = watchServer(this.host, () => {
      this.fail(serverGone(this.server.url, "timeout"));
      this.calls.abort();
    });
    this.onHeard = watchdog.heard;
    try {
      const club = await Promise.race([this.host.club(), failed]);
      const count = Math.min(tablesAtOnce, this.tally.matches);
      const tables = Array.from({ length: count }, () => this.playTable(club));
      await Promise.race([Promise.all(tables), failed, stop]).finally(() => this.leave(club));
    } finally {
      watchdog.stop();
      this.calls.abort();
    }
  }

  /** A room that cannot be closed now is closed by the server, once it has stood idle. */
  private async leave(club: string): Promise<void> {
    this.leaving = true;
    await Promise.allSettled(this.underWay);
    await Promise.allSettled(this.codes.map((code) => this.host.close(club, code)));
    for (const phone of this.phones) phone.close();
  }

  private async playTable(club: string): Promise<void> {
    const { host, tally } = this;
    const code = await this.track(host.open(club, this.setUp, { pauses: false, standIns: false }));
    this.codes.push(code);
    const addresses: string[] = [];
    for (let seat = 1; seat <= seatsOf(this.setUp.board); seat++) {
      addresses.push(await host.seat(club, code, seat));
    }
    if (this.leaving) return;
    // One at a time, so that each wolf sees the pick before his own.
    const turns = new Turns();
    const phones = addresses.map((address) => this.connect(address, turns));
    await Promise.all(phones.map((phone) => until(phone, ({ type }) => type === "turn")));
    while (!this.leaving && this.started++ < tally.matches) {
      const [winner] = await Promise.all([winnerAt(phones), this.track(host.start(club, code))]);
      if (winner === "wolves" || winner === "good") {
        tally.wins[winner]++;
        tally.finished++;
      }
    }
  }

  private track<Result>(call: Promise<Result>): Promise<Result> {
    const forget = (): boolean => this.underWay.delete(call);
    this.underWay.add(call);
    call.then(forget, forget);
    return call;
  }

  private connect(address: string, turns: Turns): BotPhone {
    const phone = new BotPhone(address, bot, this.dice, (answer) => {
      return turns.take("", () => setImmediate().then(answer));
    });
    this.phones.push(phone);
    phone.on("sent", () => this.tally.commands++);
    phone.on("lost", (detail) => {
      if (!this.leaving) this.fail(serverGone(this.server.url, detail));
    });
    phone.on("heard", ({ type }) => {
      this.onHeard();
      if (type === "ack") this.tally.acknowledged++;
    });
    return phone;
  }
}

function until(phone: BotPhone, holds: (message: Heard) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const listener = (message: Heard): void => {
      if (!holds(message)) return;
      phone.off("heard", listener);
      resolve();
    };
    phone.on("heard", listener);
  });
}

/** Waits for the next match to end. One that someone broke off has no winner. */
async function winnerAt(phones: readonly BotPhone[]): Promise<string | undefined> {
  const ends = (message: Heard): boolean => message.type === "turn" && message.turn === null;
  await Promise.all(phones.map((phone) => until(phone, ends)));
  return phones[0]?.knowledge.ending?.winner;
}
