import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { byName } from "../../clubs/names.ts";
import { inPoints } from "../points/thousandths.ts";
import { noSuchTeam } from "../refusals.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { readSeason, teamIn } from "../seasons/read.ts";
import type { Season, Team } from "../seasons/replies.ts";
import { standingsIn } from "../standings/standings.ts";
import type { TeamMember, TeamProfile, TeamResult, Transfer } from "./replies.ts";
import { standingOf } from "./season-record.ts";
import { type PlayedSeat, resultOf, seasonSeats, seatsBy, tallyOf } from "./seats.ts";
import { headOf, titleFinder } from "./titles.ts";

const mostResults = 100;

/** A team goes on from season to season under its name. */
async function seasonsOf(db: Db, clubId: string, teamId: string): Promise<TeamProfile["seasons"]> {
  const { rows } = await sql<TeamProfile["seasons"][number]>`
    select seasons.id, seasons.name, seasons.game, seasons.competition,
      seasons.closed_at is not null as closed, teams.id as "teamId"
    from teams as own join seasons as own_season on own_season.id = own.season_id
    join seasons on seasons.club_id = own_season.club_id and seasons.game = own_season.game
    join teams on teams.season_id = seasons.id and teams.folded_name = own.folded_name
    where own.id = ${teamId} and own_season.club_id = ${clubId}
    order by coalesce(
      (select max(day) from season_matches where season_id = seasons.id),
      (seasons.created_at at time zone 'UTC')::date
    ) desc, seasons.created_at desc`.execute(db);
  return rows;
}

function transfersOf({ signings, teams }: Season, team: Team): Transfer[] {
  const names = new Map<string | null, NamedRef>(teams.map(({ id, name }) => [id, { id, name }]));
  const lastTeam = new Map<string, string | null>();
  const transfers: Transfer[] = [];
  for (const { player, since, teamId: to } of signings) {
    const from = lastTeam.get(player.id) ?? null;
    lastTeam.set(player.id, to);
    if (since === null || (from === team.id) === (to === team.id)) continue;
    const way = to === team.id ? "in" : "out";
    transfers.push({ player, since, way, other: names.get(way === "in" ? from : to) ?? null });
  }
  return transfers.reverse();
}

/** Those on the roster, and any other who has played for it. */
function membersOf(season: Season, team: Team, seats: readonly PlayedSeat[]): TeamMember[] {
  const byPlayer = seatsBy(seats, ({ player }) => player?.id);
  const everyone = [...team.players, ...seats.flatMap(({ player }) => player ?? [])];
  const players = [...new Map(everyone.map((player) => [player.id, player])).values()];
  const totals = players.sort(byName).map((player) => {
    const own = byPlayer.get(player.id) ?? [];
    return { player, own, points: own.reduce((sum, seat) => sum + (seat.points ?? 0), 0) };
  });
  const gained = totals.reduce((sum, { points }) => sum + Math.max(points, 0), 0);

  function statusOf({ id }: NamedRef): TeamMember["status"] {
    if (team.players.some((player) => player.id === id)) return "signed";
    const signings = season.signings.filter(({ player }) => player.id === id);
    return signings.some(({ teamId }) => teamId === team.id) ? "left" : "substitute";
  }

  return totals
    .sort((one, other) => other.points - one.points)
    .map(({ player, own, points }) => ({
      player,
      status: statusOf(player),
      ...tallyOf(own),
      points: inPoints(points),
      share: points > 0 ? points / gained : 0,
    }));
}

function resultsOf(seats: readonly PlayedSeat[]): TeamResult[] {
  return [...seatsBy(seats, ({ match }) => match.id).values()].flatMap((own) => {
    const results = own.map((seat) => ({ ...resultOf(seat), player: seat.player }));
    return own[0] ? { match: own[0].match, seats: results } : [];
  });
}

/** With `seasons`, it tells of those too, and of the titles won in them. */
export async function teamProfileIn(
  db: Db,
  clubId: string,
  season: Season,
  teamId: string,
  seasons: TeamProfile["seasons"] = [{ ...headOf(season), teamId }],
): Promise<TeamProfile> {
  const team = teamIn(season, teamId);
  const { teams } = await standingsIn(db, season);
  const row = teams.find(({ id }) => id === teamId);
  if (!row) throw noSuchTeam();
  const [seats, titlesOf] = await Promise.all([
    seasonSeats(db, season, { kind: "team", id: teamId }),
    titleFinder(db, clubId, seasons),
  ]);
  const results = resultsOf(seats);
  return {
    team: { id: team.id, name: team.name },
    season: headOf(season),
    seasons,
    coach: team.coach,
    standing: standingOf(teams, row),
    penalties: row.penalties,
    tally: tallyOf(seats),
    titles: titlesOf(seasons.map((each) => each.teamId)),
    members: membersOf(season, team, seats),
    transfers: transfersOf(season, team),
    matches: results.length,
    results: results.slice(0, mostResults),
  };
}

export async function teamProfileOf(db: Db, clubId: string, teamId: string): Promise<TeamProfile> {
  const seasons = await seasonsOf(db, clubId, teamId);
  const own = seasons.find((season) => season.teamId === teamId);
  if (!own) throw noSuchTeam();
  return teamProfileIn(db, clubId, await readSeason(db, clubId, own.id), teamId, seasons);
}
