import type { Named } from "./named.ts";

/** Whose a row of a table is: a player's, who may have a team, or with no player a team's. */
export interface Holder {
  readonly player?: Named | null | undefined;
  readonly team?: Named | null | undefined;
}

export interface Leader extends Holder {
  /** Null for one who is not ranked. */
  readonly rank: number | null;
  /** The figure that ranks, as it is shown. */
  readonly figure: string;
  /** A few words under the name. */
  readonly note?: string | undefined;
}

const steps = 3;

/** The first three of a table. Those who tie with the fourth are left off, so that none is favoured. */
export function onPodium<Row extends Pick<Leader, "rank">>(rows: readonly Row[]): Row[] {
  const next = rows[steps]?.rank;
  return rows.slice(0, steps).filter(({ rank }) => rank !== null && rank !== next);
}
