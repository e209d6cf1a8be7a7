import { lessonLimits as most } from "../../engine/teaching/annotation.ts";
import { rejection } from "../../errors/rejection.ts";

export const notOver = rejection(
  "conflict",
  "not-over",
  "This opens only once the match is over.",
  "对局结束后才能查看。",
);

export const noSuchStep = rejection(
  "conflict",
  "no-such-step",
  "The match has no such step. A correction may have removed it.",
  "本局没有这一步，可能已在更正时删去。",
);

export const noSuchSeat = rejection(
  "invalid",
  "no-such-seat",
  "This match has no such seat.",
  "本局没有这个座位。",
);

export const noSuchComment = rejection(
  "missing",
  "no-such-comment",
  "There is no such comment.",
  "没有这条点评。",
);

export const noSuchStudy = rejection(
  "missing",
  "no-such-study",
  "There is no such study, or it is not shared with you.",
  "没有这个研讨，或者它没有向你开放。",
);

export const noSuchChapter = rejection(
  "missing",
  "no-such-chapter",
  "This study has no such chapter.",
  "研讨里没有这一节。",
);

export const idTaken = rejection(
  "conflict",
  "id-taken",
  "Something else has this id.",
  "这个编号已被占用。",
);

export const notTheAuthor = rejection(
  "forbidden",
  "not-the-author",
  "Only its author can do that.",
  "只有作者可以这样做。",
);

export const notOwnTeam = rejection(
  "forbidden",
  "not-own-team",
  "You can share only with a team that you coach or play for.",
  "只能分享给你执教或效力的战队。",
);

export const notForVideo = rejection(
  "forbidden",
  "coaches-only",
  "A match's video is set by a judge or a team's coach.",
  "只有法官或战队教练可以设置录像。",
);

export const tooManyComments = rejection(
  "conflict",
  "too-many-comments",
  `A match takes ${most.commentsByOneOnMatch} comments from one person, and ${most.commentsOnMatch} in all.`,
  `一局里每人最多 ${most.commentsByOneOnMatch} 条点评，总共最多 ${most.commentsOnMatch} 条。`,
);

export const tooManyStudies = rejection(
  "conflict",
  "too-many-studies",
  `You can have ${most.studiesByOne} studies in a club. Delete one first.`,
  `每人在一个俱乐部最多建 ${most.studiesByOne} 个研讨，请先删去一些。`,
);

export const tooManyChapters = rejection(
  "conflict",
  "too-many-chapters",
  `A study holds ${most.chapters} chapters. Start another.`,
  `一个研讨最多 ${most.chapters} 节，请另建一个。`,
);

export const nothingToChoose = rejection(
  "conflict",
  "nothing-to-choose",
  "That seat had nothing to choose in this step.",
  "这个座位在这一步没有可选的行动。",
);

export const tooFewGood = rejection(
  "invalid",
  "too-few-good",
  "This skill names several seats. Tick at least as many as it needs.",
  "这个技能要选几个座位，好的答案至少要勾选这么多。",
);

export const noSuchOption = rejection(
  "invalid",
  "no-such-option",
  "That is not one of the choices.",
  "没有这个选项。",
);

export const puzzleOutdated = rejection(
  "conflict",
  "puzzle-outdated",
  "The match has been corrected, and this puzzle no longer fits it.",
  "对局更正后，这道题已不成立。",
);

export const anchorsOutOfOrder = rejection(
  "invalid",
  "anchors-out-of-order",
  "A later step cannot come earlier in the video. Change or remove the other time first.",
  "靠后的步骤不能对到录像里更早的时间，请先修改或删去另一处。",
);
