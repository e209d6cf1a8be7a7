import { answerPuzzle, readPuzzle } from "../../../coach/lessons/puzzles.ts";
import { puzzleSchema, solutionSchema } from "../../../coach/lessons/replies.ts";
import { answer } from "../../../coach/lessons/schema.ts";
import type { Matches } from "../../../matches/matches.ts";
import type { App } from "../../api.ts";
import { chapterParams, chapterPath } from "./chapters.ts";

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
