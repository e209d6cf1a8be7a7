import type { CardName } from "../../../rules/deck.ts";
import type { CardRule } from "./card.ts";
import { equipment } from "./equipment.ts";

function defensive(id: CardName, zh: string, en: string): CardRule {
  const text = { zh: "其他角色与你的距离 +1。", en: "Others' distance to you is 1 more." };
  return equipment("defensive-mount", { id, name: { zh, en }, text, distanceIn: 1 });
}

function offensive(id: CardName, zh: string, en: string): CardRule {
  const text = { zh: "你与其他角色的距离 −1。", en: "Your distance to others is 1 less." };
  return equipment("offensive-mount", { id, name: { zh, en }, text, distanceOut: -1 });
}

export const mounts = [
  defensive("dilu", "的卢", "Dilu"),
  defensive("jueying", "绝影", "Jueying"),
  defensive("zhuahuang-feidian", "爪黄飞电", "Zhuahuang Feidian"),
  offensive("red-hare", "赤兔", "Red Hare"),
  offensive("dayuan", "大宛", "Dayuan"),
  offensive("zixing", "紫骍", "Zixing"),
];
