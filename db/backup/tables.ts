import type { DatabaseSchema } from "../schema.ts";

type Table = keyof DatabaseSchema;

/**
 * What a club's own backup takes of a table, as a condition on its row `t`. It may use the relations
 * `club`, `requester`, `finished` (its ended matches), `own_seasons`, `own_players` and `open_studies`.
 */
interface ClubRows {
  readonly where: string;
  /** Columns that are given other values, as SQL for `jsonb_build_object`. */
  readonly changing?: string;
}

const byClub = { where: "club_id = (table club)" };
const byMatch = { where: "match_id in (table finished)" };
const bySeason = { where: "season_id in (table own_seasons)" };
const byPlayer = { where: "player_id in (table own_players)" };
const byStage = { where: `stage_id in (select id from stages where ${bySeason.where})` };
const byStudy = { where: "study_id in (table open_studies)" };
const readable = "(audience in ('club', 'public') or author_id = (table requester))";

/** A table whose match is still running, and so is left out, waits for a match again. */
const sittingsPlayed = `(
  select coalesce(jsonb_agg(jsonb_set(sitting, '{tables}', (
    select coalesce(jsonb_agg(
      case when (seated ->> 'match')::uuid in (table finished) then seated
        else seated || '{"match": null}' end order by place), '[]')
    from jsonb_array_elements(sitting -> 'tables') with ordinality as tables (seated, place)
  )) order by number), '[]')
  from jsonb_array_elements(t.sittings) with ordinality as listed (sitting, number))`;

/**
 * Every table. A club's owner gets nothing that they could not read anyway: no running match, no
 * password or key, and nobody's private notes. Null leaves a table out of a club's backup.
 */
export const clubRows: Readonly<Record<Table, ClubRows | null>> = {
  accounts: {
    where: "id in (table mentioned)",
    changing: `'password_hash', case when id in (table members) and username is not null then '' end,
      'username', case when id in (table members) then username end`,
  },
  clubs: { where: "id = (table club)" },
  memberships: byClub,
  players: byClub,
  former_players: byPlayer,
  merges: byPlayer,
  player_claims: byClub,
  pictures: byClub,
  saved_boards: byClub,
  sessions: null,
  api_tokens: null,
  invitations: null,
  account_links: null,

  matches: {
    where: "id in (table finished)",
    changing: "'room_id', null, 'screen_key', gen_random_uuid()",
  },
  match_seats: byMatch,
  events: byMatch,
  texts: byMatch,
  rooms: null,
  nodes: null,
  presence: null,

  club_regulations: byClub,
  seasons: byClub,
  stages: bySeason,
  stage_groups: byStage,
  teams: bySeason,
  signings: bySeason,
  entrants: byStage,
  season_matches: byMatch,
  season_seats: byMatch,
  point_entries: { where: `${bySeason.where} and (match_id is null or ${byMatch.where})` },
  lots: {
    ...bySeason,
    changing: "'match_id', case when match_id in (table finished) then match_id end",
  },
  match_awards: byMatch,
  match_scores: byMatch,
  seat_scores: byMatch,
  match_days: { ...byClub, changing: `'sittings', ${sittingsPlayed}` },
  match_day_players: byPlayer,
  line_ups: byPlayer,
  broadcasts: null,

  projections: byClub,
  stale: byClub,
  upkeep: byClub,
  ratings: byClub,
  rated_matches: byClub,
  day_rollups: byClub,
  player_rollups: byClub,
  kept_careers: byClub,
  curves: byMatch,
  moments: byMatch,
  moments_due: byMatch,

  comments: { where: `${byMatch.where} and ${readable}` },
  studies: { where: "id in (table open_studies)" },
  chapters: { where: `${byStudy.where} and ${byMatch.where}` },
  puzzle_answers: {
    where: `account_id = (table requester) and chapter_id in
      (select id from chapters where ${byStudy.where} and ${byMatch.where})`,
  },
  match_videos: byMatch,
};

export const tableNames = Object.keys(clubRows) as Table[];

/** For a `with` clause, after `club` and `requester`. */
export const clubRelations = `
  finished as (select id from matches where ${byClub.where} and ("over" or stopped is not null)),
  own_seasons as (select id from seasons where ${byClub.where}),
  own_players as (select id from players where ${byClub.where}),
  open_studies as (select id from studies where ${byClub.where} and ${readable}),
  members as (select account_id from memberships where ${byClub.where})`;
