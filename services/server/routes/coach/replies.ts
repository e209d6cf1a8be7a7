import { z } from "zod";
import type * as Reply from "../../../coach/lessons/replies.ts";
import { audienceSchema, viewerSchema } from "../../../coach/lessons/schema.ts";
import type { MomentList } from "../../../coach/moments/replies.ts";
import {
  namedSchema,
  optionalText,
  pageFields,
  textById,
  wordingSchema,
} from "../../../engine/reply-schemas.ts";
import { marks } from "../../../engine/teaching/annotation.ts";
import { replying } from "../matches/replies.ts";

const keys = z.array(z.string());

const annotation = {
  words: z.string(),
  mark: z.enum(marks).nullable(),
  arrows: z.array(z.object({ from: z.int(), to: z.int() })),
};
const written = z.object({
  id: z.string(),
  author: namedSchema,
  audience: audienceSchema,
  team: namedSchema.nullable(),
  may: z.object({ edit: z.boolean(), delete: z.boolean() }),
});

export const teamsReply = z.object({
  teams: z.array(namedSchema.extend({ season: z.string(), coaching: z.boolean() })),
});

export const commentReply = replying<Reply.Comment>(
  written.extend({
    step: z.string(),
    place: wordingSchema,
    stranded: z.boolean().describe("Whether a correction has removed its step"),
    ...annotation,
    at: z.string(),
    edited: z.boolean(),
  }),
);

const listedStudy = written.extend({
  title: z.string(),
  description: z.string(),
  updatedAt: z.string(),
  chapterCount: z.int(),
  puzzleCount: z.int(),
});
const onStep = z.object({ match: z.string(), step: z.string(), ...annotation });
const chapter = z.object({
  id: z.string(),
  game: z.string(),
  title: z.string(),
  place: wordingSchema,
  viewer: viewerSchema,
  puzzle: z.boolean(),
  solved: z.boolean().nullable(),
  over: z.boolean(),
  content: onStep
    .extend({ viewer: viewerSchema, title: z.string(), best: keys.nullable() })
    .nullable()
    .describe("Null while the match is reopened, and for a puzzle that is yet to be answered"),
});

export const studiesReply = replying<Reply.StudyList>(
  z.object({ studies: z.array(listedStudy), ...pageFields }),
);
export const studyReply = replying<Reply.Study>(listedStudy.extend({ chapters: z.array(chapter) }));

const solution = onStep.extend({ choice: z.string(), played: keys, best: keys });
export const solutionReply = replying<Reply.Solution>(solution);
export const puzzleReply = replying<Reply.Puzzle>(
  z.object({
    seat: z.int(),
    players: z.array(z.object({ seat: z.int(), player: optionalText })),
    names: textById,
    sights: z.array(z.array(z.looseObject({ type: z.string() }))),
    texts: textById,
    question: wordingSchema,
    options: z.array(
      z.object({ key: z.string(), label: wordingSchema, target: z.int().nullable() }),
    ),
    solution: solution.nullable(),
    answers: z.array(z.object({ pupil: namedSchema, choice: z.string() })).nullable(),
  }),
);

const anchors = z.array(z.object({ step: z.string(), seconds: z.int() }));
export const videoReply = replying<Reply.VideoReply>(
  z.object({
    video: z.object({ url: z.string(), timed: z.boolean(), anchors }).nullable(),
    mayEdit: z.boolean(),
  }),
);

const party = z.object({
  seats: z.array(z.object({ seat: z.int(), player: namedSchema.nullable() })),
  group: z.string(),
  role: optionalText,
});
const moment = z.object({
  match: z.object({
    id: z.string(),
    title: optionalText,
    playedOn: optionalText,
    board: z.string(),
    winner: z.string(),
  }),
  step: z.string(),
  n: z.int(),
  kind: z.string(),
  round: z.int(),
  what: optionalText,
  by: party.nullable(),
  on: party.nullable(),
});
export const momentsReply = replying<MomentList>(
  z.object({
    moments: z.array(moment),
    ...pageFields,
    more: z.boolean().describe("Whether there are more than `total`, where counting stopped"),
    pending: z.int().describe("Matches that are yet to be read, and are left out meanwhile"),
  }),
);
