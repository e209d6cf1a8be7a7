import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { foldName, nameSchema } from "../../clubs/names.ts";
import { parseInput } from "../../errors/schema-fault.ts";
import type { Scheme } from "../points/scheme.ts";
import { noSuchSeason, seasonClosed } from "../refusals.ts";
import type { Regulations } from "../regulations/replies.ts";
import { asRows, isOpen } from "../sql.ts";

// A results table knows seasons, stages, groups and teams only by their names.

export interface SeasonName {
  readonly game: string;
  readonly competition: string | null;
  readonly name: string;
}

export interface NewSeason extends SeasonName {
  readonly id?: string;
  readonly scheme: Scheme;
  /** With none, it follows the club's. */
  readonly regulations?: Regulations;
}

export interface FoundSeason {
  readonly id: string;
  readonly game: string;
  readonly closed: boolean;
  readonly firstStageId: string;
}

export function foldSeasonName({ competition, name }: Omit<SeasonName, "game">): string {
  return `${foldName(competition ?? "")}\n${foldName(name)}`;
}

export function findSeason(
  db: Db,
  clubId: string,
  named: SeasonName,
): Promise<FoundSeason | undefined> {
  return db
    .selectFrom("seasons")
    .select(["id", "game", sql<boolean>`closed_at is not null`.as("closed")])
    .select(
      sql<string>`(select id from stages where season_id = seasons.id order by created_at limit 1)`.as(
        "firstStageId",
      ),
    )
    .where("club_id", "=", clubId)
    .where("game", "=", named.game)
    .where("folded_name", "=", foldSeasonName(named))
    .executeTakeFirst();
}

/** A season that is made has this scheme and one stage, and this id if one is given. */
export async function findOrCreateSeason(
  db: Db,
  clubId: string,
  wanted: NewSeason,
): Promise<FoundSeason> {
  const name = parseInput(nameSchema, wanted.name);
  const competition = parseInput(nameSchema.nullable(), wanted.competition);
  await sql`
    with made as (
      insert into seasons (id, club_id, game, competition, name, folded_name, scheme, regulations)
      values (${wanted.id ?? randomUUID()}, ${clubId}, ${wanted.game}, ${competition}, ${name},
        ${foldSeasonName(wanted)}, ${JSON.stringify(wanted.scheme)}::text::jsonb,
        ${wanted.regulations ? JSON.stringify(wanted.regulations) : null}::text::jsonb)
      on conflict do nothing
      returning id
    )
    insert into stages (id, season_id, folded_name) select ${randomUUID()}, id, '' from made`.execute(
    db,
  );
  const season = await findSeason(db, clubId, wanted);
  if (!season) throw noSuchSeason();
  return season;
}

const parents = { stages: "season_id", stage_groups: "stage_id", teams: "season_id" } as const;

/** The id for each name as it was given. They are made in that order, with the first spelling. */
async function findOrCreate(
  db: Db,
  seasonId: string,
  table: keyof typeof parents,
  parentId: string,
  names: Iterable<string>,
): Promise<Map<string, string>> {
  const given = [...new Set(names)];
  const parent = sql.ref(parents[table]);
  const rows = given.map((name) => {
    return { id: randomUUID(), name: parseInput(nameSchema, name), folded_name: foldName(name) };
  });
  await sql`
    insert into ${sql.table(table)} (id, ${parent}, name, folded_name, created_at)
    select id, ${parentId}, name, folded_name, now() + ordinality * interval '1 microsecond'
    from ${asRows(table, rows)} with ordinality where ${isOpen(seasonId)}
    on conflict do nothing`.execute(db);
  const stored = await sql<{ id: string; folded_name: string }>`
    select id, folded_name from ${sql.table(table)} where ${parent} = ${parentId}`.execute(db);
  const ids = new Map(stored.rows.map(({ id, folded_name }) => [folded_name, id]));
  const idOf = (name: string): string => {
    const id = ids.get(foldName(name));
    if (!id) throw seasonClosed();
    return id;
  };
  return new Map(given.map((name) => [name, idOf(name)]));
}

type Ids = Promise<Map<string, string>>;

export function findOrCreateStages(db: Db, seasonId: string, names: Iterable<string>): Ids {
  return findOrCreate(db, seasonId, "stages", seasonId, names);
}

/** What the pages call a first stage that nobody named. */
const usualFirstStage = ["常规赛", "regular season"].map(foldName);

/**
 * Gives an unnamed first stage one of a table's stages, so that no empty one is left before them:
 * the one of its usual name, or else the earliest, if the season has no other stage and no match.
 */
export async function nameFirstStage(
  db: Db,
  seasonId: string,
  stagesByDay: readonly (string | null)[],
): Promise<void> {
  const usual = stagesByDay.find((name) => name && usualFirstStage.includes(foldName(name)));
  const name = usual ?? (stagesByDay.includes(null) ? null : stagesByDay[0]);
  if (!name) return;
  const isBare = sql`not exists (select from season_matches where season_id = ${seasonId})
    and (select count(*) from stages where season_id = ${seasonId}) = 1`;
  await sql`
    update stages set name = ${name}, folded_name = ${foldName(name)}
    where season_id = ${seasonId} and name is null and ${isOpen(seasonId)} and ${usual ? sql`true` : isBare}
      and not exists (select from stages where season_id = ${seasonId} and folded_name = ${foldName(name)})
  `.execute(db);
}

export function findOrCreateGroups(
  db: Db,
  seasonId: string,
  stageId: string,
  names: Iterable<string>,
): Ids {
  return findOrCreate(db, seasonId, "stage_groups", stageId, names);
}

export function findOrCreateTeams(db: Db, seasonId: string, names: Iterable<string>): Ids {
  return findOrCreate(db, seasonId, "teams", seasonId, names);
}
