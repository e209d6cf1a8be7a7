import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { portraitsOf } from "../../clubs/portraits/read.ts";
import { hashOf } from "../../clubs/secrets.ts";
import { wordsOf } from "../../engine/text.ts";
import type { Match } from "../../matches/match.ts";
import type { Matches } from "../../matches/matches.ts";
import { rosterTeam } from "../../matches/roster-team.ts";
import { named } from "../sql.ts";
import { type AiredPlay, type Delay, playAired } from "./delayed.ts";
import { noSuchBroadcast } from "./refusals.ts";
import type { AiredMatch, Scene, SceneReply } from "./replies.ts";
import { leadersFor } from "./standings.ts";
import { type Broadcast, findBroadcast } from "./store.ts";

interface Setting extends Pick<Scene, "club" | "game" | "season"> {
  readonly seasonId: string | null;
  readonly stageId: string | null;
}

async function settingOf(db: Db, { clubId, dayId, matchId }: Broadcast): Promise<Setting> {
  const { rows } = await sql<Setting>`
    select (select json_build_object('name', name, 'demo', demo) from clubs where id = ${clubId}) as club,
      (select concat_ws(' ', competition, name) from seasons where id = season_id) as season,
      game, season_id as "seasonId", stage_id as "stageId"
    from (
      select game, season_id, stage_id from match_days where id = ${dayId}
      union all
      select game, season_id, stage_id from matches left join season_matches on match_id = id
      where id = ${matchId}
    ) as followed`.execute(db);
  if (!rows[0]) throw noSuchBroadcast();
  return rows[0];
}

/** Who sits where is no secret, and is shown as it is now. */
async function seatsOf(db: Db, matchId: string): Promise<AiredMatch["seats"]> {
  const team = sql`coalesce(stated.team_id, ${rosterTeam(sql`seated.player_id`)})`;
  const { rows } = await sql<AiredMatch["seats"][number]>`
    select seated.seat, ${named("players", sql`seated.player_id`)} as player,
      ${named("teams", team)} as team
    from match_seats as seated
    join matches on matches.id = seated.match_id
    left join season_matches as placed on placed.match_id = matches.id
    left join season_seats as stated on (stated.match_id, stated.seat) = (matches.id, seated.seat)
    where seated.match_id = ${matchId} order by seated.seat`.execute(db);
  return rows;
}

interface Airing {
  readonly match: Match;
  readonly withRoles: boolean;
  readonly play: AiredPlay | null;
}

async function airingOf(broadcast: Broadcast, match: Match, delay: Delay): Promise<Airing> {
  const withRoles = broadcast.withRoles.includes(match.id);
  const play = await playAired(match, withRoles ? "judge" : "spectator", delay);
  return { match, withRoles, play };
}

async function shownMatch(db: Db, airings: readonly Airing[]): Promise<AiredMatch | null> {
  // A result that was entered from paper has no steps to show.
  const latest = airings.findLast(({ play }) => play?.steps.length);
  if (!latest?.play) return null;
  const { id, feed, texts } = latest.match;
  const { board, stopped, steps } = latest.play;
  const title = feed.record.title && wordsOf(feed.record.title, texts);
  const seats = await seatsOf(db, id);
  return { id, title, board, withRoles: latest.withRoles, stopped, seats, steps };
}

async function sceneOf(db: Db, broadcast: Broadcast, delay: Delay): Promise<Scene> {
  const { clubId, table } = broadcast;
  const { seasonId, stageId, ...setting } = await settingOf(db, broadcast);
  const airings = await Promise.all(
    broadcast.matches.map((each) => airingOf(broadcast, each, delay)),
  );
  const match = await shownMatch(db, airings);
  const spoils = airings.some((airing) => airing.match.over && !airing.play?.over);
  const asking = seasonId && stageId && { clubId, seasonId, stageId, now: delay.now, spoils };
  const standings = asking ? await leadersFor(db, broadcast, asking) : null;
  const seats = match?.seats ?? [];
  const ranked = standings?.rows.map(({ id }) => id) ?? [];
  const portraits = await portraitsOf(db, clubId, {
    players: [...ranked, ...seats.flatMap(({ player }) => player?.id ?? [])],
    teams: [...ranked, ...seats.flatMap(({ team }) => team?.id ?? [])],
  });
  return { ...setting, table, match, standings, portraits };
}

/** All that a broadcast's key opens. `have` is the tag of the scene that the caller holds. */
export async function readScene(matches: Matches, key: string, have?: string): Promise<SceneReply> {
  // Taken before the logs are read, so that an undo within the delay cannot be missed.
  const now = matches.runtime.clock.now();
  const broadcast = await findBroadcast(matches, sql`key = ${key}`);
  if (!broadcast) throw noSuchBroadcast();
  const delay = { now, length: broadcast.delay * 1000 };
  const scene = await sceneOf(matches.db, broadcast, delay);
  const tag = hashOf(JSON.stringify(scene)).slice(0, 16);
  const at = new Date(now - delay.length).toISOString();
  return { at, tag, scene: tag === have ? null : scene };
}
