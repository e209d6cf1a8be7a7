import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Viewer } from "../../engine/contract.ts";
import { isGoodAnswer } from "../../engine/teaching/answer.ts";
import type { Wording } from "../../engine/wording.ts";
import type { Reader } from "./audience.ts";
import { noSuchChapter } from "./refusals.ts";
import type { Chapter, ChapterDraft, Study } from "./replies.ts";
import { studyIn } from "./studies.ts";

/** It holds the truth of a puzzle, and is never sent as it is. */
export interface StoredChapter extends ChapterDraft {
  readonly id: string;
  readonly game: string;
  readonly place: Wording;
  readonly over: boolean;
  /** The reader's answer. */
  readonly choice: string | null;
}

function parseViewer(stored: Viewer): Viewer {
  return stored === "judge" || stored === "spectator" ? stored : Number(stored);
}

async function chaptersOf(db: Db, reader: Reader, studyId: string): Promise<StoredChapter[]> {
  const { rows } = await sql<StoredChapter>`
    select chapters.id, game, matches.over, match_id as match, step, place, viewer, chapters.title,
      words, mark, arrows, best,
      (
        select choice from puzzle_answers
        where chapter_id = chapters.id and account_id = ${reader.account?.id ?? null}
      )
    from chapters join matches on matches.id = match_id
    where study_id = ${studyId} order by rank, chapters.id`.execute(db);
  return rows.map((row) => ({ ...row, viewer: parseViewer(row.viewer) }));
}

/** The caller has checked that the reader may open the study. */
export async function chapterIn(
  db: Db,
  reader: Reader,
  studyId: string,
  id: string,
): Promise<StoredChapter> {
  const chapter = (await chaptersOf(db, reader, studyId)).find((each) => each.id === id);
  if (!chapter) throw noSuchChapter();
  return chapter;
}

/** Even the id of a puzzle's match is kept back, since the replay would give the answer away. */
function shown(stored: StoredChapter, mayEdit: boolean): Chapter {
  const { id, game, place, over, choice, ...content } = stored;
  const { title, viewer, best } = content;
  const solved = best && choice !== null ? isGoodAnswer(choice, best) : null;
  const isOpen = over && (mayEdit || best === null || solved !== null);
  const puzzle = best !== null;
  return { id, game, title, place, viewer, puzzle, solved, over, content: isOpen ? content : null };
}

export async function readStudy(db: Db, reader: Reader, id: string): Promise<Study> {
  const study = await studyIn(db, reader, id);
  const chapters = await chaptersOf(db, reader, id);
  return { ...study, chapters: chapters.map((chapter) => shown(chapter, study.may.edit)) };
}
