import { rejection } from "../../errors/rejection.ts";
import { pictureLimits } from "./constants.ts";

export const notAPicture = rejection(
  "invalid",
  "not-a-picture",
  "This file is not a picture. Choose a JPEG, PNG or WebP.",
  "这个文件不是图片，请选择 JPEG、PNG 或 WebP 图片。",
);

export const damagedPicture = rejection(
  "invalid",
  "damaged-picture",
  "This picture is damaged or incomplete. Choose another.",
  "这张图片已损坏或不完整，请换一张。",
);

export const tooManyPixels = rejection(
  "too-large",
  "too-many-pixels",
  `A picture may have at most ${pictureLimits.megapixels} megapixels.`,
  `图片最多 ${pictureLimits.megapixels * 100} 万像素。`,
);

export const noSuchPicture = rejection(
  "missing",
  "no-such-picture",
  "There is no such picture.",
  "没有这张图片。",
);

export const notOwnFace = rejection(
  "forbidden",
  "own-face-only",
  "Only the player, or a judge, can change this face.",
  "只有玩家本人和法官能更换这个头像。",
);

export const notCoach = rejection(
  "forbidden",
  "own-team-only",
  "Only the team's coach, or a judge, can change its crest and colour.",
  "只有战队教练和法官能更换队徽和队色。",
);
