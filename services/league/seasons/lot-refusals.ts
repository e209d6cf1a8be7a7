import { refusal } from "../../engine/refusal.ts";
import { Rejection, rejection } from "../../errors/rejection.ts";

export const lotDrawn = rejection(
  "conflict",
  "lot-drawn",
  "This stage has had its lot. Only an owner can withdraw it, and that stays on record.",
  "这个阶段已经抽过局了。只有管理员能撤销，撤销会留下记录。",
);

export const stageHasLot = rejection(
  "conflict",
  "stage-has-lot",
  "This stage has a lot. An owner must withdraw it before the stage can be removed.",
  "这个阶段已经抽过局，要先由管理员撤销抽局，才能删除。",
);

export const noSuchLot = rejection(
  "missing",
  "no-such-lot",
  "The stage has no such lot.",
  "这个阶段没有这次抽局。",
);

export const stageUnscored = rejection(
  "conflict",
  "stage-unscored",
  "This stage scores nothing, so it has no match to annul.",
  "这个阶段不计分，不需要抽局。",
);

export const lotOutOfRange = rejection(
  "invalid",
  "lot-out-of-range",
  "The number that was drawn is beyond the matches that it was drawn among.",
  "抽中的局数超出了抽局的范围。",
  "number",
);

export function lotTooEarly(among: number, played: number): Rejection {
  const en = `A lot among ${among} matches is drawn once ${among - 1} are over. So far: ${played}.`;
  const zh = `在前 ${among} 局中抽局，要先打完 ${among - 1} 局；现在打完了 ${played} 局。`;
  return new Rejection("conflict", refusal("lot-too-early", en, zh), "among");
}
