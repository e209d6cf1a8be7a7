import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { readSeason } from "../seasons/read.ts";
import type { Season, SeasonHead } from "../seasons/replies.ts";
import type { Standings, StandingsRow } from "../standings/replies.ts";
import { standingsIn } from "../standings/standings.ts";
import type { Title } from "./replies.ts";

/** A place among a closed season's first three, and the players and team whose title it is. */
interface Place extends Pick<Title, "rank" | "team"> {
  readonly holders: readonly string[];
}

const places = 3;
const mostCached = 2_000;

/** By a season's id and the time of its closing, since when nothing can have changed its table. */
const cache = new Map<string, readonly Place[]>();

function leadersOf(rows: readonly StandingsRow[]): (StandingsRow & { rank: number })[] {
  return rows.flatMap(({ rank, ...row }) => {
    return rank !== null && rank <= places && row.played > 0 ? { ...row, rank } : [];
  });
}

/** The table of the last stage in which a match counted, if the season has several. */
async function lastStage(db: Db, season: Season): Promise<Standings | undefined> {
  if (season.stages.length === 1) return undefined;
  for (const { id, unscored } of season.stages.toReversed()) {
    const standings = unscored ? undefined : await standingsIn(db, season, { stage: id });
    if (standings?.matches) return standings;
  }
  return undefined;
}

/** The last stage decides. Beside teams, the players' own places are those of the whole season. */
async function placesIn(db: Db, clubId: string, seasonId: string): Promise<Place[]> {
  const season = await readSeason(db, clubId, seasonId);
  const whole = await standingsIn(db, season);
  const last = (await lastStage(db, season)) ?? whole;
  const teams = leadersOf(last.teams).map(({ id, name, rank }) => {
    const signed = season.teams.find((team) => team.id === id)?.players ?? [];
    const played = whole.players.filter(({ team }) => team?.id === id);
    const holders = [id, ...[...signed, ...played].map((player) => player.id)];
    return { rank, team: { id, name }, holders };
  });
  const players = leadersOf((teams.length > 0 ? whole : last).players);
  return [...teams, ...players.map(({ id, rank }) => ({ rank, team: null, holders: [id] }))];
}

async function cachedPlaces(
  db: Db,
  clubId: string,
  { id, key }: { id: string; key: string },
): Promise<readonly Place[]> {
  const found = cache.get(key) ?? (await placesIn(db, clubId, id));
  if (cache.size >= mostCached) cache.clear();
  cache.set(key, found);
  return found;
}

/** Gives the titles, in these seasons, of a team's ids or of one player's. */
export async function titleFinder(
  db: Db,
  clubId: string,
  seasons: readonly SeasonHead[],
): Promise<(ids: readonly string[]) => Title[]> {
  const { rows } = await sql<{ id: string; key: string }>`
    select id, id || ' ' || closed_at as key from seasons
    where id = any(${seasons.map(({ id }) => id)}::uuid[]) and closed_at is not null`.execute(db);
  const bySeason = new Map<string, readonly Place[]>();
  for (const closed of rows) bySeason.set(closed.id, await cachedPlaces(db, clubId, closed));
  return (ids) =>
    seasons.flatMap((season) =>
      (bySeason.get(season.id) ?? [])
        .filter(({ holders }) => holders.some((id) => ids.includes(id)))
        .map(({ rank, team }) => ({ season: headOf(season), rank, team })),
    );
}

export function headOf({ id, name, game, competition, closed }: SeasonHead): SeasonHead {
  return { id, name, game, competition, closed };
}
