import { sql } from "kysely";
import type { Db } from "../../../../db/connection.ts";
import { findPlayers } from "../../../clubs/players/players.ts";
import type { Player } from "../../../clubs/replies.ts";
import { type ExistingMatch, existingMatches } from "../existing-matches.ts";
import type { SpreadsheetMatch } from "../read/match.ts";
import type { MatchEntry, ParsedSpreadsheet } from "../read/read.ts";
import { checkCapacity } from "./capacity.ts";
import { earlierVersions } from "./earlier-versions.ts";
import { type MatchPlan, planMatch } from "./match-plan.ts";
import { type PlayerIds, pairUp } from "./pairing.ts";
import { TargetSeasons } from "./target-seasons.ts";

export interface ImportOptions {
  /** For the rows that name none. */
  readonly season?: string;
  /** Whether the matches that tables made are to become what this one says. */
  readonly update?: boolean;
}

export interface ImportPlan {
  readonly matchPlans: readonly MatchPlan[];
  /** By their names in the table. */
  readonly players: ReadonlyMap<string, Player>;
}

function candidatesFor(
  db: Db,
  clubId: string,
  matches: SpreadsheetMatch[],
): Promise<ExistingMatch[]> {
  const days = [...new Set(matches.map(({ playedOn }) => playedOn))];
  const condition = sql`
    id = any(${matches.flatMap(({ exportedFrom }) => exportedFrom ?? [])}::uuid[])
    or fingerprint = any(${matches.flatMap(({ fingerprint, fingerprintWithoutRoom }) => [fingerprint, fingerprintWithoutRoom])}::text[])
    or played_on = any(${days.filter(Boolean)}::text[]::date[])
    or (played_on is null and ${days.includes(null)})`;
  return existingMatches(db, clubId, condition);
}

export async function planImport(
  db: Db,
  clubId: string,
  { entries, players: names }: ParsedSpreadsheet,
  { season, update: wanted }: ImportOptions,
): Promise<ImportPlan> {
  const matches = entries.flatMap(({ match }) => match ?? []);
  const players = await findPlayers(db, clubId, names);
  const idOf: PlayerIds = (name) => players.get(name ?? "")?.id;
  const targets = new TargetSeasons(db, clubId, matches, season);
  for (const match of matches) await targets.of(match);
  const pairs = pairUp(matches, await candidatesFor(db, clubId, matches), idOf);

  const earlier = await earlierVersions(db, clubId, matches, pairs, idOf);

  async function planFor(entry: MatchEntry, match: SpreadsheetMatch): Promise<MatchPlan> {
    const known = { pair: pairs.get(match), earlier: earlier.get(match) };
    const target = await targets.of(match, known.pair?.existing ?? known.earlier);
    return planMatch(entry, match, { ...known, target, wanted, isMended: pairs.size > 0 }, idOf);
  }

  const matchPlans: MatchPlan[] = [];
  for (const entry of entries) {
    const { match } = entry;
    matchPlans.push(
      match ? await planFor(entry, match) : { ...entry, fate: "refused", additions: [] },
    );
  }
  await checkCapacity(db, clubId, matchPlans, idOf);
  return { matchPlans, players };
}
