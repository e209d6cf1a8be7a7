import { z } from "zod";
import { refusal } from "../../engine/refusal.ts";
import { idSchema } from "../../engine/reply-schemas.ts";
import { isBlank, lessonLimits, marks } from "../../engine/teaching/annotation.ts";
import { refusedAs } from "../../errors/schema-fault.ts";

const blank = refusal(
  "blank-comment",
  "Write something, give a mark, or draw an arrow.",
  "请写几句、选一个评价，或画一个箭头。",
);
const teamMismatch = refusal(
  "team-mismatch",
  "Name a team when sharing with one, and only then.",
  "分享给战队时要指定战队，其他情况不要指定。",
);
const notALink = refusal(
  "not-a-link",
  "Give a link that starts with https:// or http://, with no password in it.",
  "请填写以 https:// 或 http:// 开头的链接，其中不能含有密码。",
);

const madeId = idSchema.describe("Made by the sender. A resend with the same id adds nothing.");
const seat = z.int().min(1).max(100);
const step = z
  .string()
  .regex(/^[\w.-]{1,80}$/)
  .describe("A step's id");
const words = z.string().trim().max(lessonLimits.words).default("");
const title = z.string().trim().max(lessonLimits.title);
const optionKey = z.string().min(1).max(200);

const annotation = {
  words,
  mark: z.enum(marks).nullable().default(null),
  arrows: z
    .array(z.strictObject({ from: seat, to: seat }))
    .max(lessonLimits.arrows)
    .default([]),
};

export const viewerSchema = z.union([z.enum(["judge", "spectator"]), seat]);
export const audienceSchema = z.enum(["private", "team", "club", "public"]);

const team = idSchema.nullable().default(null);
function namesTeam(sharing: { audience: string; team: string | null }): boolean {
  return (sharing.audience === "team") === !!sharing.team;
}
const atTeam = { ...refusedAs(teamMismatch), path: ["team"] };

export const commentDraft = z
  .strictObject({ step, ...annotation, audience: audienceSchema.exclude(["public"]), team })
  .refine(namesTeam, atTeam)
  .refine((draft) => !isBlank(draft), { ...refusedAs(blank), path: ["words"] });
export const newComment = commentDraft.safeExtend({ id: madeId });

export const studyDraft = z
  .strictObject({ title: title.min(1), description: words, audience: audienceSchema, team })
  .refine(namesTeam, atTeam);
export const newStudy = studyDraft.safeExtend({ id: madeId });

export const studyQuery = z.object({
  editable: z.stringbool().optional().describe("Only those that the caller may add to"),
  search: z.string().max(lessonLimits.title).optional().describe("Part of a title"),
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number().int().min(1).max(lessonLimits.studiesByOne).default(20),
});

export const chapterDraft = z.strictObject({
  match: idSchema,
  step,
  viewer: viewerSchema.default("judge").describe("`judge` sees everything"),
  title: title.default(""),
  ...annotation,
  best: z
    .array(optionKey)
    .min(1)
    .max(200)
    .nullable()
    .default(null)
    .describe("Makes it a puzzle for the seat `viewer`: the keys of the good answers"),
});
export const newChapter = chapterDraft.extend({ id: madeId });
export const chapterOrder = z.strictObject({
  chapters: z.array(idSchema).max(lessonLimits.chapters),
});
export const answer = z.strictObject({
  choice: optionKey.describe("The key of an option, or as many as `picks` asks, parted by |"),
});

function isWebLink(address: string): boolean {
  const url = /^https?:\/\/\S+$/i.test(address) && URL.canParse(address) && new URL(address);
  return url !== false && url.username === "" && url.password === "";
}

export const videoDraft = z.strictObject({
  url: z.string().trim().max(lessonLimits.videoAddress).refine(isWebLink, refusedAs(notALink)),
  timed: z.boolean().describe("Whether the steps were entered as they happened"),
  anchors: z
    .array(z.strictObject({ step, seconds: z.int().min(0).max(lessonLimits.videoSeconds) }))
    .max(lessonLimits.anchors)
    .default([]),
});
