import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Player } from "../../clubs/club.ts";
import { findPlayers } from "../../clubs/players/players.ts";
import { checkCapacity } from "./capacity.ts";
import { Destinations } from "./destinations.ts";
import { earlierVersions } from "./earlier.ts";
import { type HeldMatch, manyHeldMatches } from "./held.ts";
import { type Intent, intentOf } from "./intent.ts";
import type { TableMatch } from "./match.ts";
import { type PlayerIds, pairUp } from "./pairing.ts";
import type { Entry, TableReading } from "./read.ts";

export interface Choices {
  /** For the rows that name none. */
  readonly season?: string;
  /** Whether the matches that tables made are to become what this one says. */
  readonly update?: boolean;
}

export interface Plan {
  readonly intents: readonly Intent[];
  /** By their names in the table. */
  readonly players: ReadonlyMap<string, Player>;
}

function candidatesFor(db: Db, clubId: string, matches: TableMatch[]): Promise<HeldMatch[]> {
  const days = [...new Set(matches.map(({ playedOn }) => playedOn))];
  const condition = sql`
    id = any(${matches.flatMap(({ exportedFrom }) => exportedFrom ?? [])}::uuid[])
    or fingerprint = any(${matches.flatMap(({ fingerprint, roomless }) => [fingerprint, roomless])}::text[])
    or played_on = any(${days.filter(Boolean)}::text[]::date[])
    or (played_on is null and ${days.includes(null)})`;
  return manyHeldMatches(db, clubId, condition);
}

export async function planImport(
  db: Db,
  clubId: string,
  { entries, players: names }: TableReading,
  { season, update: wanted }: Choices,
): Promise<Plan> {
  const matches = entries.flatMap(({ match }) => match ?? []);
  const players = await findPlayers(db, clubId, names);
  const idOf: PlayerIds = (name) => players.get(name ?? "")?.id;
  const destinations = new Destinations(db, clubId, matches, season);
  for (const match of matches) await destinations.of(match);
  const pairs = pairUp(matches, await candidatesFor(db, clubId, matches), idOf);

  const earlier = await earlierVersions(db, clubId, matches, pairs, idOf);

  async function intentFor(entry: Entry, match: TableMatch): Promise<Intent> {
    const known = { pair: pairs.get(match), earlier: earlier.get(match) };
    const destination = await destinations.of(match, known.pair?.held ?? known.earlier);
    return intentOf(
      entry,
      match,
      { ...known, destination, wanted, isMended: pairs.size > 0 },
      idOf,
    );
  }

  const intents: Intent[] = [];
  for (const entry of entries) {
    const { match } = entry;
    intents.push(
      match ? await intentFor(entry, match) : { ...entry, fate: "refused", additions: [] },
    );
  }
  await checkCapacity(db, clubId, intents, idOf);
  return { intents, players };
}
