import type { Wording } from "../../../engine/wording.ts";
import type { Finding, Group } from "../roles/role.ts";
import type { Poll, SpeakingDirection, SpeechTopic } from "../rules/stage.ts";
import type { Cause, NoBadgeReason, NoExileReason, Winner } from "../rules/state.ts";

export const groupNames: Readonly<Record<Group, Wording>> = {
  wolf: { zh: "狼", en: "Wolf" },
  god: { zh: "神", en: "God" },
  villager: { zh: "民", en: "Villager" },
  third: { zh: "第三方", en: "Third" },
};

/** Also the names of the two sides. */
export const winnerNames: Readonly<Record<Winner, Wording>> = {
  wolves: { zh: "狼人", en: "Wolves" },
  good: { zh: "好人", en: "Good" },
  other: { zh: "第三方", en: "Third side" },
};

export const victories: Readonly<Record<Winner, Wording>> = {
  wolves: { zh: "狼人胜利", en: "Wolves win" },
  good: { zh: "好人胜利", en: "Good wins" },
  other: { zh: "第三方胜利", en: "A third side wins" },
};

export const findingNames: Readonly<Record<Finding, Wording>> = {
  wolf: { zh: "查杀", en: "wolf" },
  good: { zh: "金水", en: "good" },
};

export const causeNames: Readonly<Record<Cause, Wording>> = {
  knife: { zh: "被刀", en: "knifed" },
  poison: { zh: "被毒", en: "poisoned" },
  exile: { zh: "放逐", en: "exiled" },
  shot: { zh: "被枪杀", en: "shot" },
  explode: { zh: "自爆", en: "exploded" },
  taken: { zh: "被带走", en: "taken" },
  duel: { zh: "决斗出局", en: "fell in a duel" },
  charm: { zh: "殉情", en: "charmed" },
  dream: { zh: "梦游出局", en: "died dreaming" },
  dance: { zh: "共舞出局", en: "fell in the dance" },
  trade: { zh: "交易出局", en: "lost the trade" },
  hunt: { zh: "狩猎出局", en: "fell in a hunt" },
  bite: { zh: "被咬", en: "bitten" },
  gaze: { zh: "查验出局", en: "killed by a look" },
  reflect: { zh: "反伤出局", en: "reflected" },
  accused: { zh: "被指认", en: "accused" },
  lover: { zh: "随情侣出局", en: "followed a lover" },
  dq: { zh: "违规判离", en: "disqualified" },
  ruling: { zh: "裁定出局", en: "ruled out" },
  hidden: { zh: "夜间出局", en: "died at night" },
};

export const topicNames: Readonly<Record<SpeechTopic, Wording>> = {
  election: { zh: "警上发言", en: "Election speeches" },
  "election-runoff": { zh: "警长PK发言", en: "Election runoff speeches" },
  day: { zh: "发言", en: "Speeches" },
  "exile-runoff": { zh: "PK发言", en: "Runoff speeches" },
  "last-words": { zh: "遗言", en: "Last words" },
  revote: { zh: "重投前发言", en: "Speech before the new vote" },
  debate: { zh: "辩论", en: "Debate" },
};

export const directionNames: Readonly<Record<SpeakingDirection, Wording>> = {
  up: { zh: "顺序", en: "upwards" },
  down: { zh: "逆序", en: "downwards" },
};

export const noBadgeReasons: Readonly<Record<NoBadgeReason, Wording>> = {
  "no-candidate": { zh: "警上无人", en: "No candidate" },
  "no-voter": { zh: "无人可投票", en: "Nobody may vote" },
  abstained: { zh: "全员弃票", en: "All abstained" },
  tie: { zh: "再次平票", en: "A second tie" },
  explosion: { zh: "狼人自爆", en: "A wolf exploded" },
  ruling: { zh: "法官裁定", en: "By ruling" },
};

export const noExileReasons: Readonly<Record<NoExileReason, Wording>> = {
  abstained: noBadgeReasons.abstained,
  tie: { zh: "平票", en: "A tie" },
  ruling: noBadgeReasons.ruling,
};

export function voteName(poll: Poll, runoff: boolean): Wording {
  if (poll === "election") {
    return runoff
      ? { zh: "警长PK投票", en: "Election runoff" }
      : { zh: "警长投票", en: "Election vote" };
  }
  return runoff ? { zh: "放逐PK投票", en: "Exile runoff" } : { zh: "放逐投票", en: "Exile vote" };
}
