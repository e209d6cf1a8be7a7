import type { Db } from "../../../db/connection.ts";
import { listMatches } from "../../matches/list.ts";
import { listSeasons, readSeason } from "../seasons/read.ts";
import type { Season } from "../seasons/replies.ts";
import type { Standings } from "../standings/replies.ts";
import { standingsIn } from "../standings/standings.ts";
import type { FrontPage, Leaders } from "./replies.ts";
import { latestResults } from "./results.ts";

const runningShown = 5;
const leadersShown = 5;

/** The stage that is being played, once it has a result; until then, the whole season. */
async function currentStandings(db: Db, season: Season): Promise<Standings> {
  if (season.stages.length > 1) {
    const ofStage = await standingsIn(db, season, { stage: season.currentStageId });
    if (ofStage.matches > 0) return ofStage;
  }
  return standingsIn(db, season);
}

export async function leadersOf(db: Db, season: Season, playerId: string | null): Promise<Leaders> {
  const { players, teams, ...standings } = await currentStandings(db, season);
  return {
    ...standings,
    players: players.slice(0, leadersShown),
    teams: teams.slice(0, leadersShown),
    own: players.find(({ id }) => id === playerId) ?? null,
  };
}

/** `playerId` is the reader's own player. */
export async function frontPageOf(
  db: Db,
  clubId: string,
  playerId: string | null,
): Promise<FrontPage> {
  const [seasons, running, results] = await Promise.all([
    listSeasons(db, clubId),
    listMatches(db, { clubId }, { status: "running", pageSize: runningShown }),
    latestResults(db, clubId),
  ]);
  const played = seasons.filter(({ matches }) => matches > 0);
  const current = played.find(({ closed }) => !closed) ?? played[0];
  const season = current && (await readSeason(db, clubId, current.id));
  return {
    running: running.matches,
    results,
    leaders: season ? await leadersOf(db, season, playerId) : null,
    openSeasons: seasons.filter(({ closed }) => !closed),
  };
}
