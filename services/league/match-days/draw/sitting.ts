/** Someone who is there to play, and the team that they play for. */
export interface Entrant {
  readonly player: string;
  readonly team: string | null;
}

/** One game of a match day: its tables, each from seat 1, and those who sat it out. */
export interface Sitting<Who extends Entrant | null = Entrant> {
  readonly tables: readonly (readonly Who[])[];
  readonly bench: readonly Entrant[];
}

/** The games so far. Null is a seat that nobody named. */
export interface History {
  readonly today: readonly Sitting<Entrant | null>[];
  /** Of the season's other days. */
  readonly earlier: readonly Sitting<Entrant | null>[];
}

/** Counts by key, each from 0. */
export class Tally {
  private readonly counts = new Map<string, number>();

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  add(key: string, amount = 1): void {
    this.counts.set(key, this.of(key) + amount);
  }
}

/** By team. Whoever has none is a party of one. */
export function partiesOf(entrants: readonly Entrant[]): Map<string, Entrant[]> {
  const parties = new Map<string, Entrant[]>();
  for (const entrant of entrants) {
    const party = entrant.team ?? entrant.player;
    parties.set(party, [...(parties.get(party) ?? []), entrant]);
  }
  return parties;
}
