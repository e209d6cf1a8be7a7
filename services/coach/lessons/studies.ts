import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Infer } from "../../engine/reply-schemas.ts";
import { lessonLimits } from "../../engine/teaching/annotation.ts";
import type { Sql } from "../../statistics/scope.ts";
import {
  checkTeam,
  isAuthor,
  isAuthorOrCoach,
  isVisibleTo,
  type Reader,
  type Writer,
  writtenColumns,
} from "./audience.ts";
import { idTaken, noSuchStudy, notTheAuthor, tooManyStudies } from "./refusals.ts";
import type { ListedStudy, StudyDraft, StudyList } from "./replies.ts";
import type { studyQuery } from "./schema.ts";

type StudyQuery = Infer<typeof studyQuery>;
type Row = Omit<ListedStudy, "updatedAt"> & { readonly updatedAt: Date };

function openTo(reader: Reader): Sql {
  return sql`club_id = ${reader.club.id} and ${isVisibleTo(reader)}`;
}

async function studiesWhere(db: Db, reader: Reader, rest: Sql): Promise<ListedStudy[]> {
  const chapters = sql`select count(*)::integer from chapters where study_id = studies.id`;
  const { rows } = await sql<Row>`
    select id, title, description, updated_at as "updatedAt",
      (${chapters}) as "chapterCount", (${chapters} and best is not null) as "puzzleCount",
      ${writtenColumns(reader, isAuthorOrCoach(reader))}
    from studies where ${openTo(reader)} and ${rest}`.execute(db);
  return rows.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() }));
}

/** The one changed last comes first. */
export async function listStudies(db: Db, reader: Reader, query: StudyQuery): Promise<StudyList> {
  const { editable, search = "", page, pageSize } = query;
  const wanted = sql`strpos(lower(title), lower(${search.trim()})) > 0
    and ${editable ? isAuthorOrCoach(reader) : sql`true`}`;
  const paging = sql`order by updated_at desc, id limit ${pageSize} offset ${(page - 1) * pageSize}`;
  const counting = sql<{ total: number }>`
    select count(*)::integer as total from studies where ${openTo(reader)} and ${wanted}`;
  const [studies, { rows }] = await Promise.all([
    studiesWhere(db, reader, sql`${wanted} ${paging}`),
    counting.execute(db),
  ]);
  return { studies, total: rows[0]?.total ?? 0, page, pageSize };
}

/** One that the reader may not see is taken for one that does not exist. */
export async function studyIn(db: Db, reader: Reader, id: string): Promise<ListedStudy> {
  const [study] = await studiesWhere(db, reader, sql`id = ${id}`);
  if (!study) throw noSuchStudy();
  return study;
}

export async function editableStudy(db: Db, writer: Writer, id: string): Promise<ListedStudy> {
  const study = await studyIn(db, writer, id);
  if (!study.may.edit) throw notTheAuthor();
  return study;
}

/** A resend adds nothing. */
export async function addStudy(
  db: Db,
  writer: Writer,
  { id, ...draft }: StudyDraft & { readonly id: string },
): Promise<ListedStudy> {
  await checkTeam(db, writer, draft);
  const { title, description, audience, team } = draft;
  await sql`
    insert into studies (id, club_id, author_id, title, description, audience, team_id)
    select ${id}::uuid, ${writer.club.id}::uuid, ${writer.account.id}::uuid,
      ${title}, ${description}, ${audience}, ${team}::uuid
    from studies where club_id = ${writer.club.id} and ${isAuthor(writer)}
    having count(*) < ${lessonLimits.studiesByOne}
    on conflict do nothing`.execute(db);
  const [study] = await studiesWhere(db, writer, sql`id = ${id} and ${isAuthor(writer)}`);
  if (study) return study;
  const taken = await db.selectFrom("studies").select("id").where("id", "=", id).execute();
  throw taken.length > 0 ? idTaken("id") : tooManyStudies();
}

/** Who may see it is for its author alone to change. */
export async function editStudy(
  db: Db,
  writer: Writer,
  { id, ...draft }: StudyDraft & { readonly id: string },
): Promise<ListedStudy> {
  const before = await editableStudy(db, writer, id);
  const { title, description, audience, team } = draft;
  if (audience !== before.audience || team !== (before.team?.id ?? null)) {
    if (before.author.id !== writer.account.id) throw notTheAuthor("audience");
    await checkTeam(db, writer, draft);
  }
  await db
    .updateTable("studies")
    .set({ title, description, audience, team_id: team, updated_at: sql`clock_timestamp()` })
    .where("id", "=", id)
    .execute();
  return studyIn(db, writer, id);
}

export async function deleteStudy(db: Db, writer: Writer, id: string): Promise<void> {
  if (!(await studyIn(db, writer, id)).may.delete) throw notTheAuthor();
  await db.deleteFrom("studies").where("id", "=", id).execute();
}
