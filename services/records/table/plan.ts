import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Player } from "../../clubs/club.ts";
import { findPlayers } from "../../clubs/players.ts";
import { seasonClosed } from "../../clubs/seasons/refusals.ts";
import { playerSeatedTwice } from "../../games/record/refusals.ts";
import { type Refusal, refusal } from "../../games/refusal.ts";
import { paced } from "../../stretches.ts";
import { isPlaced, type SeatAddition, seatAdditions } from "./additions.ts";
import { checkCapacity } from "./capacity.ts";
import { type Destination, Destinations } from "./destinations.ts";
import { countedTwice, disagreements } from "./disagreements.ts";
import { remarkAt } from "./faults.ts";
import type { Head } from "./heads.ts";
import { type HeldMatch, manyHeldMatches } from "./held.ts";
import type { TableMatch } from "./match.ts";
import { type Pair, type PlayerIds, pairUp } from "./pairing.ts";
import type { Entry, TableReading } from "./read.ts";
import type { Fate, Remark } from "./replies.ts";

/** What an import will do with one match's rows. */
export interface Intent extends Entry {
  readonly fate: Fate;
  /** The match's, once the club has it. */
  readonly id?: string;
  readonly held?: HeldMatch;
  readonly destination?: Destination;
  readonly additions: readonly SeatAddition[];
}

export interface Plan {
  readonly intents: readonly Intent[];
  /** By their names in the table. */
  readonly players: ReadonlyMap<string, Player>;
}

const otherTable = refusal(
  "number-taken",
  "An earlier table gave this date and number to a match of other players. If they are two matches, tell them apart by a number, a group or a season.",
  "之前导入的表格里，同一天同一局号是另一桌选手。如果是两局，请用局号、分组或赛季区分。",
);

function inOtherSeason(season: string): Refusal {
  const en = `The club has this match in the season “${season}”, so these points are not added.`;
  return refusal("other-season", en, `这一局已经在赛季“${season}”里，表格的积分没有计入。`);
}

/** Two names may be one player's. */
function seatedTwice({ seats }: TableMatch, idOf: PlayerIds): Remark | undefined {
  const ids = seats.map(({ player }) => idOf(player));
  const again = seats.find((_, index) => ids[index] && ids.indexOf(ids[index]) < index);
  return again && remarkAt(again.line, "player", playerSeatedTwice);
}

function intentOf(
  entry: Entry,
  match: TableMatch,
  pair: Pair | undefined,
  destination: Destination | undefined,
  idOf: PlayerIds,
): Intent {
  const refused = (remark: Remark): Intent => {
    return { ...entry, fate: "refused", remarks: [remark], additions: [] };
  };
  const about = (head: Head, cause: Refusal): Remark => remarkAt(entry.first, head, cause);
  const twice = seatedTwice(match, idOf);
  if (twice) return refused(twice);
  if (pair && pair.otherPlayers > match.seats.length / 2)
    return refused(about("label", otherTable));

  const held = pair?.held;
  const remarks = pair ? disagreements(match, pair, idOf) : entry.remarks;
  const skipped: Intent = { ...entry, fate: "skipped", id: held?.id, held, remarks, additions: [] };
  if (held && !destination) return skipped;
  if (held?.placing && held.placing.seasonId !== destination?.found?.id) {
    const elsewhere = about("season", inOtherSeason(held.placing.season));
    return { ...skipped, remarks: [...remarks, elsewhere] };
  }
  const additions = seatAdditions(match, pair);
  if (held && additions.length === 0 && isPlaced(match, held.placing))
    return { ...skipped, destination };
  if (destination?.found?.closed) return refused(about("season", seasonClosed().refusal));
  if (!pair) return { ...skipped, fate: "stored", destination, additions };
  const all = [...remarks, ...match.unscored, ...countedTwice(match, pair, additions)];
  return { ...skipped, fate: "scored", remarks: all, destination, additions };
}

function candidatesFor(db: Db, clubId: string, matches: TableMatch[]): Promise<HeldMatch[]> {
  const days = [...new Set(matches.map(({ playedOn }) => playedOn))];
  const condition = sql`
    id = any(${matches.flatMap(({ exportedFrom }) => exportedFrom ?? [])}::uuid[])
    or fingerprint = any(${matches.map(({ fingerprint }) => fingerprint)}::text[])
    or played_on = any(${days.filter(Boolean)}::text[]::date[])
    or (played_on is null and ${days.includes(null)})`;
  return manyHeldMatches(db, clubId, condition);
}

/** `season` is for the rows that name none. */
export async function planImport(
  db: Db,
  clubId: string,
  { entries, players: names }: TableReading,
  season?: string,
): Promise<Plan> {
  const matches = entries.flatMap(({ match }) => match ?? []);
  const players = await findPlayers(db, clubId, names);
  const idOf: PlayerIds = (name) => players.get(name ?? "")?.id;
  const destinations = new Destinations(db, clubId, matches, season);
  for await (const match of paced(matches)) await destinations.of(match);
  const pairs = await pairUp(matches, await candidatesFor(db, clubId, matches), idOf);

  const intents: Intent[] = [];
  for await (const entry of paced(entries)) {
    const { match } = entry;
    const pair = match ? pairs.get(match) : undefined;
    const destination = match ? await destinations.of(match, pair?.held) : undefined;
    if (match) intents.push(intentOf(entry, match, pair, destination, idOf));
    else intents.push({ ...entry, fate: "refused", additions: [] });
  }
  await checkCapacity(db, clubId, intents, idOf);
  return { intents, players };
}
