import * as chapters from "../../../coach/lessons/chapters.ts";
import { answerPuzzle, readPuzzle } from "../../../coach/lessons/puzzles.ts";
import { readStudy } from "../../../coach/lessons/read-study.ts";
import { puzzleSchema, solutionSchema, studySchema } from "../../../coach/lessons/replies.ts";
import { answer, chapterDraft, chapterOrder, newChapter } from "../../../coach/lessons/schema.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import type { Matches } from "../../../matches/matches.ts";
import { senderOf } from "../../access.ts";
import { type App, noContent } from "../../api.ts";
import { studyParams, studyPath } from "./studies.ts";

const chapterPath = `${studyPath}/chapters/:chapter`;
const chapterParams = studyParams.extend({ chapter: idSchema });

const config = { access: "member" } as const;
const description = "For the study's author, and the coach of a team that it is shared with.";

export function chapterRoutes(app: App, matches: Matches): void {
  const { db } = matches;

  app.post(
    `${studyPath}/chapters`,
    {
      config,
      schema: {
        summary: "Add a step of a finished match to a study, as it is or as a puzzle",
        description,
        params: studyParams,
        body: newChapter,
        response: { 201: studySchema },
      },
    },
    async (request) => {
      const { study } = request.params;
      const { id, ...draft } = request.body;
      await chapters.addChapter(matches, senderOf(request), { study, chapter: id }, draft);
      return readStudy(db, request.access, study);
    },
  );

  app.put(
    chapterPath,
    {
      config,
      schema: {
        summary: "Change a chapter",
        description,
        params: chapterParams,
        body: chapterDraft,
        response: { 200: studySchema },
      },
    },
    async (request) => {
      await chapters.editChapter(matches, senderOf(request), request.params, request.body);
      return readStudy(db, request.access, request.params.study);
    },
  );

  app.delete(
    chapterPath,
    {
      config,
      schema: {
        summary: "Remove a chapter",
        description,
        params: chapterParams,
        response: noContent,
      },
    },
    (request) => chapters.deleteChapter(db, senderOf(request), request.params),
  );

  app.put(
    `${studyPath}/order`,
    {
      config,
      schema: {
        summary: "Put a study's chapters in order. Those not named go last.",
        description,
        params: studyParams,
        body: chapterOrder,
        response: { 200: studySchema },
      },
    },
    async (request) => {
      const { study } = request.params;
      await chapters.orderChapters(db, senderOf(request), study, request.body.chapters);
      return readStudy(db, request.access, study);
    },
  );
}

export function puzzleRoutes(app: App, matches: Matches): void {
  app.get(
    `${chapterPath}/puzzle`,
    {
      config: { access: "reader" },
      schema: {
        summary: "A puzzle: all that its seat had seen, and what it could choose",
        description: "The truth comes with it only once the caller has answered.",
        params: chapterParams,
        response: { 200: puzzleSchema },
      },
    },
    ({ access, params }) => readPuzzle(matches, access, params),
  );

  app.post(
    `${chapterPath}/answer`,
    {
      config: { access: "reader" },
      schema: {
        summary: "Answer a puzzle, and learn the truth",
        description: "A member's first answer stands, and is shown to the study's editors.",
        params: chapterParams,
        body: answer,
        response: { 200: solutionSchema },
      },
    },
    ({ access, params, body }) => answerPuzzle(matches, access, params, body.choice),
  );
}
