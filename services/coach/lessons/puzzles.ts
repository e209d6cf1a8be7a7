import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Seat } from "../../engine/contract.ts";
import { viewSteps } from "../../engine/history/feed.ts";
import { isSoluble, isWholeAnswer, makeAnswer, parseAnswer } from "../../engine/teaching/answer.ts";
import { positionAt, type StepPosition } from "../../engine/teaching/position.ts";
import type { Dilemma } from "../../engine/teaching/teaching.ts";
import { textsIn } from "../../engine/text.ts";
import { serverGame } from "../../games/index.ts";
import type { Match } from "../../matches/match.ts";
import type { Matches } from "../../matches/matches.ts";
import { namesOf, playersAmong, readNames } from "../../matches/names.ts";
import type { Reader } from "./audience.ts";
import type { ChapterKey } from "./chapters.ts";
import { chapterIn, type StoredChapter } from "./read-study.ts";
import { noSuchChapter, noSuchOption, puzzleOutdated } from "./refusals.ts";
import type { Puzzle, Solution } from "./replies.ts";
import { finishedMatch } from "./steps.ts";
import { studyIn } from "./studies.ts";

interface Posed {
  readonly chapter: StoredChapter;
  readonly mayEdit: boolean;
  readonly match: Match;
  readonly seat: Seat;
  readonly position: StepPosition;
  readonly dilemma: Dilemma;
  readonly best: readonly string[];
}

/** Worked out from the match as it stands now, so that it follows corrections. */
async function pose(matches: Matches, reader: Reader, key: ChapterKey): Promise<Posed> {
  const study = await studyIn(matches.db, reader, key.study);
  const chapter = await chapterIn(matches.db, reader, key.study, key.chapter);
  const { viewer: seat, best } = chapter;
  if (best === null || typeof seat !== "number") throw noSuchChapter();
  const match = await finishedMatch(matches, reader, chapter.match);
  const { teaching } = serverGame(match.game.id).coach;
  const position = positionAt(teaching, match.feed.record, chapter.step);
  const dilemma = position?.dilemmaOf(seat);
  if (!position || !dilemma || !isSoluble(dilemma, best)) throw puzzleOutdated();
  return { chapter, mayEdit: study.may.edit, match, seat, position, dilemma, best };
}

function solutionOf({ chapter, dilemma, best }: Posed, choice: string): Solution {
  const { match, step, words, mark, arrows } = chapter;
  return { match, step, words, mark, arrows, choice, best, played: dilemma.played };
}

async function answersTo(db: Db, chapterId: string): Promise<Puzzle["answers"]> {
  const { rows } = await sql<NonNullable<Puzzle["answers"]>[number]>`
    select json_build_object('id', id, 'name', name) as pupil, choice
    from puzzle_answers join accounts on id = account_id
    where chapter_id = ${chapterId} order by at`.execute(db);
  return rows;
}

export async function readPuzzle(
  matches: Matches,
  reader: Reader,
  key: ChapterKey,
): Promise<Puzzle> {
  const posed = await pose(matches, reader, key);
  const { chapter, match, seat, position, dilemma } = posed;
  // A step that showed the seat nothing is left out, or their number would tell of the night.
  const sights = viewSteps(match.game, position.earlier, seat).filter((seen) => seen.length > 0);
  const { players } = match.feed.record;
  const seated = playersAmong(players);
  return {
    seat,
    players,
    names: namesOf(seated, await readNames(matches.db, seated)),
    sights,
    texts: textsIn(sights, match.texts),
    question: dilemma.question,
    options: dilemma.options,
    picks: dilemma.picks,
    solution: chapter.choice === null ? null : solutionOf(posed, chapter.choice),
    answers: posed.mayEdit ? await answersTo(matches.db, chapter.id) : null,
  };
}

/** A pupil's first answer stands. Nothing is kept of a visitor's, or of an editor's own try. */
export async function answerPuzzle(
  matches: Matches,
  reader: Reader,
  key: ChapterKey,
  given: string,
): Promise<Solution> {
  const posed = await pose(matches, reader, key);
  const keys = parseAnswer(given);
  if (!isWholeAnswer(posed.dilemma, keys)) throw noSuchOption("choice");
  const choice = makeAnswer(keys);
  if (!reader.account || !reader.role || posed.mayEdit) return solutionOf(posed, choice);
  const first = await matches.db
    .insertInto("puzzle_answers")
    .values({ chapter_id: key.chapter, account_id: reader.account.id, choice })
    .onConflict((clash) => {
      const kept = { choice: sql<string>`puzzle_answers.choice` };
      return clash.columns(["chapter_id", "account_id"]).doUpdateSet(kept);
    })
    .returning("choice")
    .executeTakeFirstOrThrow();
  return solutionOf(posed, first.choice);
}
