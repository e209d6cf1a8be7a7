import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { findOrCreatePlayers } from "../clubs/players/players.ts";
import { awards } from "../engine/awards/appraisal.ts";
import type { Language } from "../engine/wording.ts";
import { games, serverGame } from "../games/index.ts";
import { matchAwardsOf } from "../league/awards/sheet.ts";
import { addEntry } from "../league/points/add-entry.ts";
import { rescore } from "../league/points/rescore.ts";
import { findOrCreateSeason, findOrCreateTeams } from "../league/seasons/by-name.ts";
import { type Placing, placeMatches, type SeatPlacing } from "../league/seasons/placing.ts";
import { readSeason } from "../league/seasons/read.ts";
import type { Season } from "../league/seasons/replies.ts";
import { addStage, changeStage } from "../league/seasons/stages.ts";
import { signNewcomers } from "../league/teams/signings.ts";
import { changeTeam } from "../league/teams/teams.ts";
import { addDemoPortraits } from "./demo-portraits.ts";
import { botNames } from "./game-demo.ts";

const words = {
  en: {
    competition: "Simulated league",
    withTeams: "Team season",
    alone: "Singles season",
    stages: ["Regular season", "Finals"],
    teams: ["East Wind", "South Hill", "West Lake", "North Star", "Full Moon", "Morning Dew"].map(
      (name) => `${name} Bots`,
    ),
    penalty: "Simulated: late for a match day",
  },
  zh: {
    competition: "模拟联赛",
    withTeams: "战队赛",
    alone: "个人赛",
    stages: ["常规赛", "总决赛"],
    teams: ["东风", "南山", "西湖", "北辰", "满月", "朝露"].map((name) => `${name}模拟队`),
    penalty: "模拟：比赛日迟到",
  },
} as const;

export interface Organiser {
  readonly clubId: string;
  readonly account: string;
  readonly language: Language;
}

interface Played {
  readonly id: string;
  readonly day: string;
}

/** The simulated official matches, the earliest first. */
async function playedIn(db: Db, clubId: string, game: string): Promise<Played[]> {
  const { rows } = await sql<Played>`
    select id, played_on as day from matches
    where club_id = ${clubId} and game = ${game} and kind = 'official' and "over"
      and fingerprint like 'demo-%'
    order by played_on, created_at`.execute(db);
  return rows;
}

/** The last fifth of a season is its finals. */
function finalsFrom(matches: readonly Played[]): number {
  return Math.floor(0.8 * matches.length);
}

/** As they are proposed. A tie goes to its first seat that has no award yet. */
async function awardsIn(db: Db, clubId: string, match: string): Promise<SeatPlacing[]> {
  const { sheet } = await matchAwardsOf(db, clubId, match);
  const holders: SeatPlacing[] = [];
  for (const award of awards) {
    const isFree = (seat: number): boolean => holders.every((holder) => holder.seat !== seat);
    const seat = sheet?.awards[award].proposal.seats.find(isFree);
    if (seat) holders.push({ seat, awards: [award] });
  }
  return holders;
}

async function start(
  db: Db,
  { clubId, language }: Organiser,
  game: string,
  name: string,
): Promise<Season> {
  const { scheme } = serverGame(game).scoring.presets[0];
  const { competition } = words[language];
  const { id } = await findOrCreateSeason(db, clubId, { game, competition, name, scheme });
  return readSeason(db, clubId, id);
}

async function fill(
  db: Db,
  { clubId, account }: Organiser,
  season: Season,
  matches: readonly Played[],
): Promise<void> {
  const placings: Placing[] = [];
  for (const [index, { id }] of matches.entries()) {
    const stageId = season.stages.at(index < finalsFrom(matches) ? 0 : -1)?.id ?? "";
    // The last is left for a visitor to confirm.
    const confirmed = index < matches.length - 1;
    const seats = confirmed ? await awardsIn(db, clubId, id) : [];
    placings.push({ matchId: id, stageId, confirmed, seats });
  }
  await placeMatches(db, { seasonId: season.id, by: account, matches: placings });
  await rescore(db, season.id);
}

/** Finals that carry points by rank, and six teams, two of which swap a player on `midway`. */
async function organise(
  db: Db,
  { clubId, language }: Organiser,
  season: Season,
  midway: string | null,
): Promise<Season> {
  const [first, second] = words[language].stages;
  const plan = { advancing: null, groups: [] };
  await changeStage(db, season, season.stages[0]?.id ?? "", {
    ...plan,
    name: first,
    carries: false,
  });
  const later = await addStage(db, season, second);
  await changeStage(db, await readSeason(db, clubId, season.id), later, {
    ...plan,
    name: second,
    carries: false,
    carryOver: { by: "rank", points: [10, 7, 5, 3, 1] },
  });

  const teams = [...(await findOrCreateTeams(db, season.id, words[language].teams)).values()];
  const players = [...(await findOrCreatePlayers(db, clubId, botNames(language))).values()];
  const ids = players.map(({ id }) => id);
  const coaches = ids.slice(teams.length, 2 * teams.length);
  const signings = players.flatMap(({ id: playerId }, place) => {
    const signing = { playerId, teamId: teams[place % teams.length] ?? null, since: null };
    return place < 2
      ? [signing, { playerId, teamId: teams[1 - place] ?? null, since: midway }]
      : signing;
  });
  await signNewcomers(db, season.id, signings);
  const signed = await readSeason(db, clubId, season.id);
  for (const { id, name, players: roster } of signed.teams) {
    const coachId = roster.map((player) => player.id).find((id) => coaches.includes(id)) ?? null;
    await changeTeam(db, signed, id, { name, coachId });
  }
  await addDemoPortraits(db, clubId, { players: ids, teams });
  return readSeason(db, clubId, season.id);
}

/**
 * A season of each game for the demo club's matches: with teams for the default game, and singles
 * for the others. One that was cut short is completed. `finish` adds to the teams' season.
 */
export async function simulateLeagues(
  db: Db,
  organiser: Organiser,
  finish?: (season: Season) => Promise<void>,
): Promise<void> {
  const { clubId, account, language } = organiser;
  const { rows } = await sql`
    select from seasons where club_id = ${clubId}
      and (closed_at is not null or exists (select from point_entries where season_id = seasons.id))
  `.execute(db);
  if (rows.length > 0) return;

  const [{ game: teamGame }, ...others] = games;
  for (const { game } of others) {
    const singles = await start(db, organiser, game.id, words[language].alone);
    await fill(db, organiser, singles, await playedIn(db, clubId, game.id));
  }

  const matches = await playedIn(db, clubId, teamGame.id);
  const midway = matches[Math.floor(matches.length / 2)]?.day ?? null;
  const started = await start(db, organiser, teamGame.id, words[language].withTeams);
  const season = await organise(db, organiser, started, midway);
  await fill(db, organiser, season, matches);
  await finish?.(season);
  // It comes last, and so marks the fill as whole.
  const place = { stageId: season.stages[0]?.id ?? "", whoId: season.teams[0]?.id ?? "" };
  const penalty = { kind: "penalty", on: "team", ...place, points: -2 } as const;
  const entry = { ...penalty, id: season.id, reason: words[language].penalty };
  await addEntry(db, clubId, season, entry, account);
}
