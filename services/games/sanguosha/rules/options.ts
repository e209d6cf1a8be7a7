export const identities = ["lord", "minister", "outlaw", "usurper"] as const;
export type Identity = (typeof identities)[number];

/** The Ministers are on the Lord's side. Two Usurpers share a side, and never a win. */
export type Side = Exclude<Identity, "minister">;

export const seatLimits = { least: 2, most: 10 };

export interface Options {
  /** With 6, 8 or 10 players, in place of an Outlaw. */
  readonly secondUsurper: boolean;
  /** With 4 players, in place of the Minister. */
  readonly secondOutlaw: boolean;
  /** No skills: each player is a plain General or a Civil Official. */
  readonly beginners: boolean;
  /** Whether Cancel All stops the Duel of Sow Discord. */
  readonly discordCancellable: boolean;
  /** A draw is declared when the pile would be reshuffled more often than this. */
  readonly reshuffles: number | null;
  /** A draw is declared after this many rounds. */
  readonly rounds: number | null;
}

export const defaultOptions: Options = {
  secondUsurper: false,
  secondOutlaw: false,
  beginners: false,
  discordCancellable: false,
  reshuffles: null,
  rounds: null,
};

export function sideOf(identity: Identity): Side {
  return identity === "minister" ? "lord" : identity;
}

/** Ministers, Outlaws and Usurpers, from 2 players up. */
const usualCounts = [
  [0, 1, 0],
  [0, 1, 1],
  [1, 1, 1],
  [1, 2, 1],
  [1, 3, 1],
  [2, 3, 1],
  [2, 4, 1],
  [3, 4, 1],
  [3, 5, 1],
] as const;

/** The identity cards of a table, the Lord first. */
export function identityCards(seats: number, options: Options): Identity[] {
  const [ministers, outlaws, usurpers] = usualCounts[seats - seatLimits.least] ?? [0, 0, 0];
  const moreUsurpers = Number(options.secondUsurper && seats >= 6 && seats % 2 === 0);
  const moreOutlaws = Number(options.secondOutlaw && seats === 4);
  return [
    "lord",
    ...Array<Identity>(ministers - moreOutlaws).fill("minister"),
    ...Array<Identity>(outlaws + moreOutlaws - moreUsurpers).fill("outlaw"),
    ...Array<Identity>(usurpers + moreUsurpers).fill("usurper"),
  ];
}
