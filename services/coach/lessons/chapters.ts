import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { lessonLimits } from "../../engine/teaching/annotation.ts";
import { isSoluble } from "../../engine/teaching/answer.ts";
import type { StepPosition } from "../../engine/teaching/position.ts";
import type { Matches } from "../../matches/matches.ts";
import type { Sql } from "../../statistics/scope.ts";
import type { Writer } from "./audience.ts";
import { chapterIn } from "./read-study.ts";
import { idTaken, noSuchOption, nothingToChoose, tooFewGood, tooManyChapters } from "./refusals.ts";
import type { ChapterDraft } from "./replies.ts";
import { annotatedStep, checkSeat, finishedMatch, jsonb } from "./steps.ts";
import { editableStudy } from "./studies.ts";

export interface ChapterKey {
  readonly study: string;
  readonly chapter: string;
}

function checkPuzzle({ viewer, best }: ChapterDraft, position: StepPosition): void {
  if (!best) return;
  const dilemma = typeof viewer === "number" && position.dilemmaOf(viewer);
  if (!dilemma) throw nothingToChoose("viewer");
  const keys = dilemma.options.map(({ key }) => key);
  if (!best.every((key) => keys.includes(key))) throw noSuchOption("best");
  if (!isSoluble(dilemma, best)) throw tooFewGood("best");
}

const columns = sql`match_id, step, place, viewer, title, words, mark, arrows, best`;

async function valuesOf(matches: Matches, writer: Writer, draft: ChapterDraft): Promise<Sql> {
  const { step, viewer, title, words, mark, arrows, best } = draft;
  const match = await finishedMatch(matches, writer, draft.match);
  const position = annotatedStep(match, draft);
  if (typeof viewer === "number") checkSeat(match, viewer, "viewer");
  checkPuzzle(draft, position);
  return sql`${match.id}::uuid, ${step}, ${jsonb(position.place)}, ${String(viewer)},
    ${title}, ${words}, ${mark}, ${jsonb(arrows)}, ${jsonb(best)}`;
}

/** For a `with` clause. */
function touching(study: string): Sql {
  return sql`touched as (update studies set updated_at = clock_timestamp() where id = ${study})`;
}

/** It goes last. A resend adds nothing. */
export async function addChapter(
  matches: Matches,
  writer: Writer,
  { study, chapter }: ChapterKey,
  draft: ChapterDraft,
): Promise<void> {
  const { db } = matches;
  await editableStudy(db, writer, study);
  const values = await valuesOf(matches, writer, draft);
  await sql`
    with ${touching(study)}
    insert into chapters (id, study_id, rank, ${columns})
    select ${chapter}::uuid, ${study}::uuid, coalesce(max(rank), 0) + 1, ${values}
    from chapters where study_id = ${study}
    having count(*) < ${lessonLimits.chapters}
    on conflict do nothing`.execute(db);
  const stored = await db
    .selectFrom("chapters")
    .select("study_id")
    .where("id", "=", chapter)
    .executeTakeFirst();
  if (stored?.study_id !== study) throw stored ? idTaken("id") : tooManyChapters();
}

/** A puzzle that now asks something else loses its answers. */
export async function editChapter(
  matches: Matches,
  writer: Writer,
  { study, chapter }: ChapterKey,
  draft: ChapterDraft,
): Promise<void> {
  const { db } = matches;
  await editableStudy(db, writer, study);
  const before = await chapterIn(db, writer, study, chapter);
  const values = await valuesOf(matches, writer, draft);
  const asksTheSame = (["match", "step", "viewer"] as const).every((field) => {
    return before[field] === draft[field];
  });
  await sql`
    with ${touching(study)},
    forgotten as (delete from puzzle_answers where chapter_id = ${chapter} and not ${asksTheSame})
    update chapters set (${columns}) = (${values}) where id = ${chapter}`.execute(db);
}

export async function deleteChapter(db: Db, writer: Writer, key: ChapterKey): Promise<void> {
  await editableStudy(db, writer, key.study);
  await chapterIn(db, writer, key.study, key.chapter);
  await sql`with ${touching(key.study)} delete from chapters where id = ${key.chapter}`.execute(db);
}

/** Any chapter that is not named, such as one that another editor has just added, goes last. */
export async function orderChapters(
  db: Db,
  writer: Writer,
  study: string,
  ids: readonly string[],
): Promise<void> {
  await editableStudy(db, writer, study);
  await sql`
    with ${touching(study)}
    update chapters set rank = ordered.rank
    from (
      select id, row_number() over (order by array_position(${ids}::uuid[], id), rank) as rank
      from chapters where study_id = ${study}
    ) as ordered
    where chapters.id = ordered.id`.execute(db);
}
