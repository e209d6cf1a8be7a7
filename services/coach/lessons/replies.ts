import { z } from "zod";
import type { Typed } from "../../engine/contract.ts";
import {
  type Infer,
  namedSchema,
  optionalText,
  pageFields,
  textById,
  wordingSchema,
} from "../../engine/reply-schemas.ts";
import { type Annotation, marks } from "../../engine/teaching/annotation.ts";
import { audienceSchema, type studyDraft, viewerSchema } from "./schema.ts";

// What the routes of comments, studies and videos take and give. The pages import only its types.

/** `public` is for a study alone, and means whoever may read the club. */
export type Audience = Infer<typeof audienceSchema>;

export interface Sharing {
  readonly audience: Audience;
  /** Given with the audience `team`, and only with it. */
  readonly team: string | null;
}

export interface CommentDraft extends Annotation, Sharing {
  readonly step: string;
}

export type StudyDraft = Infer<typeof studyDraft>;

export const ownTeamSchema = namedSchema.extend({ season: z.string(), coaching: z.boolean() });
export type OwnTeam = Infer<typeof ownTeamSchema>;

const keys = z.array(z.string());
const annotation = {
  words: z.string(),
  mark: z.enum(marks).nullable(),
  arrows: z.array(z.object({ from: z.int(), to: z.int() })),
};
const onStep = z.object({ match: z.string(), step: z.string(), ...annotation });
const written = z.object({
  id: z.string(),
  author: namedSchema,
  audience: audienceSchema,
  team: namedSchema.nullable(),
  may: z.object({ edit: z.boolean(), delete: z.boolean() }),
});

export const commentSchema = written.extend({
  step: z.string(),
  place: wordingSchema.describe("What the step was called when the comment was saved"),
  stranded: z.boolean().describe("Whether a correction has removed its step"),
  ...annotation,
  at: z.string(),
  edited: z.boolean(),
});
export type Comment = Infer<typeof commentSchema>;

const listedStudySchema = written.extend({
  title: z.string(),
  description: z.string(),
  updatedAt: z.string(),
  chapterCount: z.int(),
  puzzleCount: z.int(),
});
export type ListedStudy = Infer<typeof listedStudySchema>;

export const studyListSchema = z.object({ studies: z.array(listedStudySchema), ...pageFields });
export type StudyList = Infer<typeof studyListSchema>;

const chapterContentSchema = onStep.extend({
  viewer: viewerSchema,
  title: z.string(),
  best: keys.nullable().describe("Makes it a puzzle for the seat `viewer`: the good answers' keys"),
});
export type ChapterDraft = Infer<typeof chapterContentSchema>;

const chapterSchema = z.object({
  id: z.string(),
  game: z.string(),
  title: z.string(),
  place: wordingSchema,
  viewer: viewerSchema,
  puzzle: z.boolean(),
  solved: z.boolean().nullable().describe("Null until the reader has answered"),
  over: z.boolean().describe("False while the match is reopened"),
  content: chapterContentSchema
    .nullable()
    .describe("Null while the match is reopened, and for a puzzle that is yet to be answered"),
});
export type Chapter = Infer<typeof chapterSchema>;

export const studySchema = listedStudySchema.extend({ chapters: z.array(chapterSchema) });
export type Study = Infer<typeof studySchema>;

/** With the keys of the pupil's answer, of what the seat did, and of the good answers. */
export const solutionSchema = onStep.extend({ choice: z.string(), played: keys, best: keys });
export type Solution = Infer<typeof solutionSchema>;

const seenFact: z.ZodType<Typed> = z.looseObject({ type: z.string() });

/** Until `solution`, it holds nothing that the seat did not know. */
export const puzzleSchema = z.object({
  seat: z.int(),
  players: z.array(z.object({ seat: z.int(), player: optionalText })),
  names: textById,
  sights: z.array(z.array(seenFact)),
  texts: textById,
  question: wordingSchema,
  options: z.array(z.object({ key: z.string(), label: wordingSchema, target: z.int().nullable() })),
  picks: z
    .object({ least: z.int(), most: z.int() })
    .optional()
    .describe("How many of the options that have a target make one answer, where that is not one"),
  solution: solutionSchema.nullable(),
  answers: z
    .array(z.object({ pupil: namedSchema, choice: z.string() }))
    .nullable()
    .describe("For those who may edit the study: each pupil's first answer"),
});
export type Puzzle = Infer<typeof puzzleSchema>;

const videoSchema = z.object({
  url: z.string(),
  timed: z.boolean().describe("Whether the steps were entered as they happened"),
  anchors: z.array(z.object({ step: z.string(), seconds: z.int() })),
});
export type Video = Infer<typeof videoSchema>;
export type VideoAnchor = Video["anchors"][number];

export const videoReplySchema = z.object({ video: videoSchema.nullable(), mayEdit: z.boolean() });
export type VideoReply = Infer<typeof videoReplySchema>;
