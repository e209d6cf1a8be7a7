/** Someone who is there to play, and the team that they play for. */
export interface Participant {
  readonly player: string;
  readonly team: string | null;
  /** Whether the team's line-up names them for this game. */
  readonly named?: boolean;
}

/** One game of a match day: its tables, each from seat 1, and those who sat it out. */
export interface DrawnSitting<Who extends Participant | null = Participant> {
  readonly tables: readonly (readonly Who[])[];
  readonly bench: readonly Participant[];
}

/** The games so far. Null is a seat that nobody named. */
export interface DrawHistory {
  readonly today: readonly DrawnSitting<Participant | null>[];
  /** Of the season's other days. */
  readonly earlier: readonly DrawnSitting<Participant | null>[];
}

/** Counts by key, each from 0. */
export class Counter {
  private readonly counts = new Map<string, number>();

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  add(key: string, amount = 1): void {
    this.counts.set(key, this.of(key) + amount);
  }
}

/** By team. Whoever has none is a party of one. */
export function partiesOf(participants: readonly Participant[]): Map<string, Participant[]> {
  const parties = new Map<string, Participant[]>();
  for (const participant of participants) {
    const party = participant.team ?? participant.player;
    parties.set(party, [...(parties.get(party) ?? []), participant]);
  }
  return parties;
}
