import { setImmediate } from "node:timers/promises";
import { type Dice, seededDice } from "../../engine/dice.ts";
import { KeyedMutex } from "../../keyed-mutex.ts";
import type { FromRoom } from "../../rooms/messages.ts";
import {
  countResult,
  emptyTally,
  type GameSimulation,
  type SimulationPlan,
  type SimulationTally,
  setUpOf,
} from "../simulate.ts";
import { BotPhone } from "./bot-phone.ts";
import { HostClient, type RemoteServer, serverGone, watchServer } from "./host-client.ts";

export interface RemoteTally extends SimulationTally {
  /** How many of the `commands` that were sent the server confirmed as stored. */
  acknowledged: number;
}

const tablesAtOnce = 4;

/** Bots' matches on a server, over a socket for each seat. Its rooms are played again and again. */
export class RemoteRun {
  readonly tally: RemoteTally;
  private readonly dice: Dice;
  private readonly phones: BotPhone[] = [];
  private readonly codes: string[] = [];
  private readonly calls = new AbortController();
  private readonly host: HostClient;
  /** The calls that open a room or start a match, which leaving has to wait for. */
  private readonly underWay = new Set<Promise<unknown>>();
  private started = 0;
  private leaving = false;
  private fail: (error: unknown) => void = () => {};
  private onHeard = (): void => {};

  constructor(
    private readonly server: RemoteServer,
    private readonly simulation: GameSimulation,
    private readonly plan: SimulationPlan,
  ) {
    this.tally = { ...emptyTally(simulation, plan), acknowledged: 0 };
    this.dice = seededDice(plan.seed);
    this.host = new HostClient(server, this.calls.signal);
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
    const { host, tally, simulation, plan } = this;
    const setUp = setUpOf(simulation, plan);
    const settings = { pauses: false, standIns: false };
    const code = await this.track(host.open(club, simulation.game.id, setUp, settings));
    this.codes.push(code);
    const addresses: string[] = [];
    for (let seat = 1; seat <= plan.seats; seat++) {
      addresses.push(await host.seat(club, code, seat));
    }
    if (this.leaving) return;
    // One at a time, so that a bot sees what its team has answered before it does.
    const mutex = new KeyedMutex();
    const phones = addresses.map((address) => this.connect(address, mutex));
    await Promise.all(phones.map((phone) => until(phone, ({ type }) => type === "turn")));
    while (!this.leaving && this.started++ < tally.matches) {
      await Promise.all([matchEndsAt(phones), this.track(host.start(club, code))]);
      countResult(tally, simulation.winnerOf(phones[0]?.knowledge));
    }
  }

  private track<Result>(call: Promise<Result>): Promise<Result> {
    const forget = (): boolean => this.underWay.delete(call);
    this.underWay.add(call);
    call.then(forget, forget);
    return call;
  }

  private connect(address: string, mutex: KeyedMutex): BotPhone {
    const phone = new BotPhone(address, this.simulation, this.dice, (answer) => {
      return mutex.run("", () => setImmediate().then(answer));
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

function until(phone: BotPhone, holds: (message: FromRoom) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const listener = (message: FromRoom): void => {
      if (!holds(message)) return;
      phone.off("heard", listener);
      resolve();
    };
    phone.on("heard", listener);
  });
}

async function matchEndsAt(phones: readonly BotPhone[]): Promise<void> {
  const ends = (message: FromRoom): boolean => message.type === "turn" && message.turn === null;
  await Promise.all(phones.map((phone) => until(phone, ends)));
}
