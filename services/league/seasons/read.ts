import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { matchDate } from "../../matches/roster-team.ts";
import { noSuchGroup, noSuchSeason, noSuchStage, noSuchTeam, seasonClosed } from "../refusals.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { holderOf, instant, named } from "../sql.ts";
import { leftOut } from "./left-out.ts";
import type { ListedSeason, Season, Signing, Stage, Team } from "./replies.ts";
import { isUnpriced } from "./unpriced.ts";

const head = sql`seasons.id, seasons.name, seasons.game, competition, closed_at is not null as closed`;

const groups = sql`
  select coalesce(json_agg(json_build_object('id', id, 'name', name) order by created_at, id), '[]')
  from stage_groups where stage_id = stages.id`;

const entrants = sql`
  select coalesce(json_agg(entrant order by name), '[]') from (
    select case when team_id is null then 'player' else 'team' end as kind, group_id as "groupId",
      coalesce(team_id, ${holderOf("entrants")}) as id,
      coalesce((select name from teams where id = team_id),
        (select name from players where id = ${holderOf("entrants")})) as name
    from entrants where stage_id = stages.id
  ) as entrant`;

function act(kind: "drawn" | "withdrawn"): RawBuilder<unknown> {
  return sql`(
    select json_build_object('by', name, 'at', ${instant(sql.ref(`lots.${kind}_at`))})
    from accounts where accounts.id = ${sql.ref(`lots.${kind}_by`)})`;
}

const lots = sql`
  select coalesce(json_agg(json_build_object('id', id, 'among', among, 'number', number,
    'byHand', by_hand, 'matchId', match_id, 'drawn', ${act("drawn")},
    'withdrawal', ${act("withdrawn")}) order by drawn_at), '[]')
  from lots where (season_id, stage_id) = (seasons.id, stages.id)`;

const stages = sql`
  select json_agg(json_build_object('id', id, 'name', name, 'carries', carries,
    'carryOver', carry_over, 'unscored', unscored, 'lots', (${lots}),
    'advancing', advancing, 'groups', (${groups}), 'entrants', (${entrants})) order by created_at, id)
  from stages where season_id = seasons.id`;

const currentStage = sql`
  select id from stages, lateral (
    select exists (select from season_matches where season_id = seasons.id and stage_id = stages.id)
      or exists (select from entrants where stage_id = stages.id) as begun
  ) as progress
  where season_id = seasons.id
  order by case when begun then created_at end desc nulls last, created_at, id limit 1`;

const teams = sql`
  select coalesce(json_agg(json_build_object('id', id, 'name', name,
    'coach', ${named("players", sql`coach_id`)}) order by folded_name), '[]')
  from teams where season_id = seasons.id`;

const signings = sql`
  select coalesce(json_agg(json_build_object('id', id, 'teamId', team_id, 'since', since,
    'player', ${named("players", holderOf("signings"))}) order by since nulls first, created_at, id), '[]')
  from signings where season_id = seasons.id`;

export function latestSignings({ signings }: Pick<Season, "signings">): Signing[] {
  return [...new Map(signings.map((signing) => [signing.player.id, signing])).values()];
}

type Stored = Omit<Season, "teams" | "unpriced"> & {
  readonly teams: readonly Omit<Team, "players">[];
};

export async function readSeason(db: Db, clubId: string, id: string): Promise<Season> {
  const { rows } = await sql<Stored>`
    select ${head}, scheme, regulations, (${stages}) as stages, (${currentStage}) as "currentStageId",
      (${teams}) as teams, (${signings}) as signings
    from seasons where club_id = ${clubId} and id = ${id}`.execute(db);
  const [season] = rows;
  if (!season) throw noSuchSeason();
  const latest = latestSignings(season);
  const rosterOf = (team: NamedRef): NamedRef[] => {
    return latest.filter(({ teamId }) => teamId === team.id).map(({ player }) => player);
  };
  const rosters = season.teams.map((team) => ({ ...team, players: rosterOf(team) }));
  return { ...season, teams: rosters, unpriced: isUnpriced(season.scheme) };
}

/** For a write. */
export async function readOpenSeason(db: Db, clubId: string, id: string): Promise<Season> {
  const season = await readSeason(db, clubId, id);
  if (season.closed) throw seasonClosed();
  return season;
}

/** The latest first: by the day of its last match, or with none, by the day that it was made. */
export async function listSeasons(db: Db, clubId: string): Promise<ListedSeason[]> {
  const scores = sql`${leftOut("season_matches")} is null`;
  const { rows } = await sql<ListedSeason>`
    select ${head}, counted.* from seasons, lateral (
      select count(*) filter (where counts and confirmed_at is not null and scores) as matches,
        count(*) filter (where counts and confirmed_at is null) as drafts,
        min(on_day) filter (where counts) as "from", max(on_day) filter (where counts) as "to"
      from (
        select confirmed_at, playable as counts, day as on_day, ${scores} as scores
        from season_matches
        where season_id = seasons.id and closed_at is not null
        union all
        select confirmed_at, matches.over and kind <> 'void', ${matchDate}, ${scores}
        from season_matches, lateral (select * from matches where id = match_id offset 0) as matches
        where season_id = seasons.id and closed_at is null
      ) as placed
    ) as counted
    where club_id = ${clubId}
    order by coalesce("to", created_at::date) desc, created_at desc`.execute(db);
  return rows;
}

// An id from a request is trusted only once it has been found in its season.

function among<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  missing: () => Error,
): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw missing();
  return item;
}

export function stageIn({ stages }: Season, id: string): Stage {
  return among(stages, id, noSuchStage);
}

export function groupIn({ groups }: Stage, id: string): NamedRef {
  return among(groups, id, noSuchGroup);
}

export function teamIn({ teams }: Season, id: string): Team {
  return among(teams, id, noSuchTeam);
}
