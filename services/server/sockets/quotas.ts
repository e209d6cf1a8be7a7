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

export class SocketCounter {
  private readonly taken = new Map<string, number>();

  /** Gives the function that frees the place, or null if any of the quotas is full. */
  take(quotas: readonly Quota[]): (() => void) | null {
    if (quotas.some(([name, most]) => (this.taken.get(name) ?? 0) >= most)) return null;
    this.add(quotas, 1);
    return () => this.add(quotas, -1);
  }

  private add(quotas: readonly Quota[], change: number): void {
    for (const [name] of quotas) {
      const count = (this.taken.get(name) ?? 0) + change;
      if (count > 0) this.taken.set(name, count);
      else this.taken.delete(name);
    }
  }
}
