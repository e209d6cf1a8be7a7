// A figure is defined once, in SQL that holds no user's text. Both its sum and the list of the
// matches behind it are made from that definition, so the two cannot disagree.

/** What one row of a relation adds to a rate: `count` out of `of`, both SQL integers. */
export interface Measure {
  readonly count: string;
  readonly of: string;
  /** `count` is an amount, which may pass `of`, and not so many of the chances. */
  readonly average?: true;
}

/** A row's part of all the table's matches. Its relation must have at most one row a match. */
export const share = "share";

/** Every table is summed with this measure too. Its `matches` are those of the row. */
export const played = "played";

export interface FigureTable<Name extends string = string> {
  /** A relation with a `match_id`, and perhaps a `where` clause. */
  readonly from: string;
  /** What tells its rows apart; where that is null, nothing is counted. None gives one row. */
  readonly key?: string;
  /** What its keys are, where namesakes can be joined. A table of boards has one row a match. */
  readonly keyedBy?: "role" | "board";
  /** The row that a key is added to, if not its own. No match may have two keys of one row. */
  rowOf?(key: string): string;
  /** Its name in the rollups, if not its own. */
  readonly storedAs?: string;
  /** Rows come in the order of their keys, or else the commonest first. */
  readonly inKeyOrder?: true;
  /** Sums each `seat` as if it were a match of its own, to tell how much one player's seats vary. */
  readonly bySeat?: true;
  /** Also counts the matches with a hit and those with a miss. */
  readonly countsHits?: true;
  readonly measures: Readonly<Record<Name, Measure | typeof share>>;
}

/** By name. */
export type FigureTables = Readonly<Record<string, FigureTable>>;

/** How often `hit` holds, among the rows for which `chance` does. A null is a no. */
export function howOften(hit: string, chance = "true"): Measure {
  return {
    count: `case when (${chance}) and (${hit}) then 1 else 0 end`,
    of: `case when ${chance} then 1 else 0 end`,
  };
}

/** The mean of `amount`, over the rows in which it is not null. */
export function average(amount: string): Measure {
  return { count: `coalesce(${amount}, 0)`, of: `(${amount} is not null)::integer`, average: true };
}

/** How much of the amount `whole` is `part`. Rows in which they are null add nothing. */
export function partOf(part: string, whole: string): Measure {
  return { count: `coalesce(${part}, 0)`, of: `coalesce(${whole}, 0)` };
}

/** `played`, and all but `share`, which is worked out from that. */
export function summedMeasures({ measures }: FigureTable): [string, Measure][] {
  const all: FigureTable["measures"] = { [played]: { count: "1", of: "1" }, ...measures };
  return Object.entries(all).filter((entry): entry is [string, Measure] => entry[1] !== share);
}

export function isAverage(measure: Measure | typeof share): boolean {
  return measure !== share && measure.average === true;
}

/** Holds for a match with a miss, given what it adds to a measure. */
export function missed(measure: Measure | typeof share, count: string, of: string): string {
  return isAverage(measure) ? `${count} = 0 and ${of} > 0` : `${count} < ${of}`;
}
