import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { rescore } from "../points/rescore.ts";
import { leftOut } from "../seasons/left-out.ts";
import { readSeason } from "../seasons/read.ts";
import type { EntrantKind, Season } from "../seasons/replies.ts";
import { carriedOver } from "./carry-over.ts";
import { raceOf } from "./race.ts";
import type { Race, Standings, StandingsRow } from "./replies.ts";
import { rowsOf } from "./rows.ts";
import { type StandingsQuery, type StandingsScope, scopeOf } from "./scope.ts";
import { readPenalties, readSubtotals, type Subtotal } from "./subtotals.ts";

/** Those of every team, and of every player who may have a row. */
export async function namesOf(
  db: Db,
  season: Season,
  subtotals: readonly Subtotal[],
): Promise<Map<string, string>> {
  const ids = [...new Set(subtotals.flatMap(({ playerId }) => playerId ?? []))];
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from players where id = any(${ids}::uuid[])`.execute(db);
  const entrants = season.stages.flatMap((stage) => stage.entrants);
  return new Map([...rows, ...entrants, ...season.teams].map(({ id, name }) => [id, name]));
}

function countMatches(
  db: Db,
  { season, stage, group }: StandingsScope,
): Promise<Pick<Standings, "matches" | "drafts" | "until">> {
  const counts = sql`confirmed_at is not null and ${leftOut("season_matches")} is null`;
  let query = db
    .selectFrom("season_matches")
    .select(sql<number>`count(*) filter (where ${counts})`.as("matches"))
    .select(sql<number>`count(*) - count(confirmed_at)`.as("drafts"))
    .select(sql<string | null>`max(day) filter (where ${counts})`.as("until"))
    .where("season_id", "=", season.id)
    .where("playable", "=", true);
  if (stage) query = query.where("stage_id", "=", stage.id);
  if (group) query = query.where(sql<boolean>`coalesce(group_id = ${group.id}, true)`);
  return query.executeTakeFirstOrThrow();
}

function lotsIn({ season, stage, carried }: StandingsScope): Standings["lots"] {
  return season.stages
    .filter(({ id }) => !stage || id === stage.id || carried.includes(id))
    .flatMap(({ id, name, lots }) => {
      return lots.map(({ among, number, withdrawal }) => {
        return { stage: { id, name }, among, number, withdrawn: withdrawal !== null };
      });
    });
}

export async function standingsIn(
  db: Db,
  season: Season,
  query: StandingsQuery = {},
): Promise<Standings> {
  const scope = scopeOf(season, query);
  await rescore(db, season.id);
  const [seats, penalties, counted] = await Promise.all([
    readSubtotals(db, season.id),
    readPenalties(db, season.id),
    countMatches(db, scope),
  ]);
  const subtotals = [...seats, ...penalties];
  const names = await namesOf(db, season, subtotals);
  const tableOf = (kind: EntrantKind): { rows: StandingsRow[]; race: Race } => {
    const carried = carriedOver(scope, kind, subtotals);
    const rows = rowsOf(scope, kind, subtotals, names, carried);
    return { rows, race: raceOf(scope, kind, rows, subtotals, carried) };
  };
  const [players, teams] = [tableOf("player"), tableOf("team")];
  const { id, name, game, competition, closed } = season;
  return {
    season: { id, name, game, competition, closed },
    stage: scope.stage && { id: scope.stage.id, name: scope.stage.name },
    group: scope.group,
    ranking: season.scheme.ranking,
    ...counted,
    players: players.rows,
    teams: teams.rows,
    race: { players: players.race, teams: teams.race },
    lots: lotsIn(scope),
  };
}

export async function standingsOf(
  db: Db,
  clubId: string,
  seasonId: string,
  query?: StandingsQuery,
): Promise<Standings> {
  return standingsIn(db, await readSeason(db, clubId, seasonId), query);
}
