import type { WebSocket } from "@fastify/websocket";
import { closeCodes, closeSocket } from "./connection.ts";

/** Judges and seats are counted apart, so that no crowd of spectators can keep one out. */
export const socketLimits = {
  spectators: 5_000,
  spectatorsOfMatch: 500,
  spectatorsAtAddress: 200,
  judgeDevices: 50,
  seatDevices: 8,
};

/** A name under which sockets are counted, and how many there may be. */
export type Quota = readonly [name: string, most: number];

export function spectatorQuotas(match: string, address: string): Quota[] {
  return [
    ["spectators", socketLimits.spectators],
    [`match ${match}`, socketLimits.spectatorsOfMatch],
    [`address ${address}`, socketLimits.spectatorsAtAddress],
  ];
}

export function judgeQuotas(account: string): Quota[] {
  return [[`judge ${account}`, socketLimits.judgeDevices]];
}

export function seatQuotas(keyHash: string): Quota[] {
  return [[`seat ${keyHash}`, socketLimits.seatDevices]];
}

export class Quotas {
  private readonly taken = new Map<string, number>();

  /** Counts the socket until it closes. If any of the quotas is full, closes it and gives false. */
  admit(socket: WebSocket, quotas: readonly Quota[]): boolean {
    if (quotas.some(([name, most]) => (this.taken.get(name) ?? 0) >= most)) {
      closeSocket(socket, closeCodes.tooMany);
      return false;
    }
    this.add(quotas, 1);
    socket.on("close", () => this.add(quotas, -1));
    return true;
  }

  private add(quotas: readonly Quota[], change: number): void {
    for (const [name] of quotas) {
      const count = (this.taken.get(name) ?? 0) + change;
      if (count > 0) this.taken.set(name, count);
      else this.taken.delete(name);
    }
  }
}
