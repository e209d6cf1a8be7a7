import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { isAtLeast } from "../../clubs/club.ts";
import { byName } from "../../clubs/names.ts";
import { readNames } from "../../matches/names.ts";
import type { Names } from "../../matches/replies.ts";
import type { Requester } from "../../matches/rights.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { isPresent } from "./attendance.ts";
import { actualSeating, type Day, type PlannedTable, teamOf } from "./day.ts";
import { spanOf } from "./hours.ts";
import { judgesOf, withFreeJudges } from "./judges.ts";
import { lineUpsOf } from "./line-ups.ts";
import type { DayHead, DayPlayer, DayTable, ListedDay, MatchDay } from "./replies.ts";

// All that leaves the server of a match day. No role is read to make it.

export async function teamsOf(db: Db, { fixture }: Day): Promise<NamedRef[]> {
  if (!fixture) return [];
  const query = db.selectFrom("teams").select(["id", "name"]);
  const teams = await query.where("season_id", "=", fixture.seasonId).execute();
  return teams.sort(byName);
}

/** The day's teams, or else the stage's entrants, or else the whole roster, or else those who came the last time. */
async function expectedAt(db: Db, day: Day): Promise<string[]> {
  const { fixture, roster } = day;
  const { rows } = await sql<{ id: string }>`
    select coalesce(team_id, player_id) as id from entrants
    where stage_id = ${fixture?.stageId ?? null}
      and coalesce(group_id = ${fixture?.groupId ?? null}, true)`.execute(db);
  const entrants = (day.due.length > 0 ? day.due : rows).map(({ id }) => id);
  const signed = Object.entries(roster).flatMap(([player, team]) => {
    return team && (entrants.length === 0 || entrants.includes(team)) ? player : [];
  });
  if (entrants.length + signed.length > 0) return [...entrants, ...signed];
  const regulars = await sql<{ id: string }>`
    select player_id as id from match_day_players where present and day_id = (
      select id from match_days
      where club_id = ${day.clubId} and game = ${day.game} and id <> ${day.id}
        and played_on <= ${day.playedOn}
        and exists (select from match_day_players where day_id = match_days.id and present)
      order by played_on desc, created_at desc limit 1)`.execute(db);
  return regulars.rows.map(({ id }) => id);
}

async function playersOf(db: Db, day: Day): Promise<DayPlayer[]> {
  const seated = Object.values(day.played).flatMap(({ seats }) => seats.flatMap((id) => id ?? []));
  const ids = [...day.attendees.map(({ player }) => player), ...seated];
  const people = await db
    .selectFrom("players")
    .select(["id", "name"])
    .where("club_id", "=", day.clubId)
    .where(sql<boolean>`id = any(${[...ids, ...(await expectedAt(db, day))]}::uuid[])`)
    .where(sql<boolean>`(not erased or id = any(${ids}::uuid[]))`)
    .execute();
  return people
    .map(({ id, name }) => {
      const team = teamOf(day, id);
      const standsIn = team !== (day.roster[id] ?? null);
      return { id, name, present: isPresent(day, id), team, standsIn };
    })
    .sort(byName);
}

function tableOf(day: Day, table: PlannedTable, names: Names): DayTable {
  const { judge, seats } = actualSeating(day, table);
  const played = day.played[table.match ?? ""];
  const match = played && {
    id: played.id,
    round: played.round,
    over: played.over,
    winner: played.winner,
    void: played.void,
    resultOnly: played.resultOnly,
    confirmed: played.confirmed,
  };
  const named = judge ? { id: judge, name: names[judge] ?? "" } : null;
  return { judge: named, seats, match: match ?? null };
}

function headOf({ id, game, playedOn, fixture, within, title, place, hours, due }: Day): DayHead {
  const startsAt = hours && spanOf(playedOn, hours).start.toISOString();
  return { id, game, playedOn, fixture, within, title, place, hours, startsAt, due };
}

export async function viewOf(db: Db, stored: Day, requester: Requester): Promise<MatchDay> {
  // A table must not wait for a judge who has left the club since the day was last changed.
  const day = withFreeJudges(stored, await judgesOf(db, stored.clubId));
  const tables = day.sittings.flatMap((sitting) => sitting.tables);
  const judges = tables.flatMap((table) => actualSeating(day, table).judge ?? []);
  const [teams, players, names, lineUps] = await Promise.all([
    teamsOf(db, day),
    playersOf(db, day),
    readNames(db, judges),
    lineUpsOf(db, day, requester),
  ]);
  const sittings = day.sittings
    .map((sitting, index) => {
      const tables = sitting.tables.map((table) => tableOf(day, table, names));
      return { ...sitting, number: index + 1, tables };
    })
    .filter(({ sent }) => sent || isAtLeast(requester.role, "judge"));
  return { ...headOf(day), teams, players, sittings, lineUps };
}

export function listedOf(day: Day, { account }: Requester): ListedDay {
  const tables = day.sittings.flatMap(({ sent, tables }, sitting) => {
    return sent ? tables.map((each, n) => ({ ...each, sitting: sitting + 1, table: n + 1 })) : [];
  });
  const yours = tables.filter(({ judge, match }) => !match && judge && judge === account?.id);
  return {
    ...headOf(day),
    present: day.attendees.filter(({ present }) => present).length,
    tables: tables.length,
    over: tables.filter(({ match }) => day.played[match ?? ""]?.over).length,
    running: Object.values(day.played).filter((match) => !match.over && !match.void).length,
    yours: yours.map(({ sitting, table }) => ({ sitting, table })),
  };
}
