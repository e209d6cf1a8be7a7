import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { onDuplicate, onReferred } from "../../clubs/constraints.ts";
import { foldName } from "../../clubs/names.ts";
import { noSuchPlayer } from "../../clubs/refusals.ts";
import { seasonLimits } from "../limits.ts";
import { carriedTwice, nameTaken, stageInUse, tooMany } from "../refusals.ts";
import { asRows, isOpen } from "../sql.ts";
import { findOrCreateStages } from "./by-name.ts";
import { stageHasLot } from "./lot-refusals.ts";
import { groupIn, stageIn, teamIn } from "./read.ts";
import type { Entrant, Season, Stage } from "./replies.ts";

/** The id of the stage of this name, which is added last if there is none. */
export async function addStage(db: Db, season: Season, name: string): Promise<string> {
  if (season.stages.length >= seasonLimits.stages) throw tooMany(seasonLimits.stages);
  return (await findOrCreateStages(db, season.id, [name])).get(name) ?? "";
}

interface StageSettings extends Pick<Stage, "name" | "carries" | "advancing"> {
  /** Left out, each of these two stays as it was. */
  readonly carryOver?: Stage["carryOver"] | undefined;
  readonly unscored?: boolean | undefined;
  /** One with no id is new, and one that is left out is removed. */
  readonly groups: readonly { readonly id?: string; readonly name: string }[];
}

export async function changeStage(
  db: Db,
  season: Season,
  id: string,
  plan: StageSettings,
): Promise<void> {
  const stage = stageIn(season, id);
  const { name, carries, advancing, unscored = stage.unscored } = plan;
  if (carries && plan.carryOver) throw carriedTwice();
  const { carryOver = carries ? null : stage.carryOver } = plan;
  const groups = plan.groups.map((group) => {
    const folded_name = foldName(group.name);
    // A resend finds the group that it made by its name.
    const made = stage.groups.find((each) => foldName(each.name) === folded_name);
    const known = group.id ? groupIn(stage, group.id) : made;
    return { id: known?.id ?? randomUUID(), name: group.name, folded_name };
  });
  if (new Set(groups.map((group) => group.id)).size < groups.length) throw nameTaken();
  await sql`
    with planned as (
      update stages set (name, folded_name, carries, advancing, unscored, carry_over) =
        (${name}, ${foldName(name ?? "")}, ${carries}, ${advancing}, ${unscored},
          ${carryOver && JSON.stringify(carryOver)}::text::jsonb)
      where id = ${id} and ${isOpen(season.id)}
      returning id
    ),
    removed as (
      delete from stage_groups where stage_id in (select id from planned)
        and id <> all(${groups.map((group) => group.id)}::uuid[])
    )
    insert into stage_groups (id, stage_id, name, folded_name, created_at)
    select given.id, planned.id, name, folded_name, now() + ordinality * interval '1 microsecond'
    from planned, ${asRows("stage_groups", groups)} with ordinality as given
    on conflict (id) do update set name = excluded.name, folded_name = excluded.folded_name`
    .execute(db)
    .catch(onDuplicate(nameTaken))
    .catch(onReferred(stageInUse));
}

export async function removeStage(db: Db, season: Season, id: string): Promise<void> {
  if (stageIn(season, id).lots.some(({ withdrawal }) => !withdrawal)) throw stageHasLot();
  await db
    .deleteFrom("stages")
    .where("id", "=", id)
    .where(isOpen(season.id))
    .where(sql<boolean>`(select count(*) from stages where season_id = ${season.id}) > 1`)
    .returning("id")
    .executeTakeFirstOrThrow(() => stageInUse())
    .catch(onReferred(stageInUse));
}

/** Says who is in a stage, and in which group, in place of any earlier list. */
export async function setEntrants(
  db: Db,
  clubId: string,
  season: Season,
  stageId: string,
  entrants: readonly Omit<Entrant, "name">[],
): Promise<void> {
  const stage = stageIn(season, stageId);
  const once = [...new Map(entrants.map((entrant) => [entrant.id, entrant])).values()];
  const players = once.filter(({ kind }) => kind === "player").map(({ id }) => id);
  const known = await sql`
    select from players where club_id = ${clubId} and id = any(${players}::uuid[])`.execute(db);
  if (known.rows.length < players.length) throw noSuchPlayer();
  const rows = once.map(({ kind, id, groupId }) => {
    const who = kind === "team" ? { team_id: teamIn(season, id).id } : { player_id: id };
    const group_id = groupId && groupIn(stage, groupId).id;
    return { id: randomUUID(), stage_id: stageId, group_id, ...who };
  });
  await sql`
    with replaced as (delete from entrants where stage_id = ${stageId} and ${isOpen(season.id)})
    insert into entrants select * from ${asRows("entrants", rows)} where ${isOpen(season.id)}
  `.execute(db);
}
