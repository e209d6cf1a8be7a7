import type { ListedFoul } from "../../league/regulations/replies.ts";

function foul(points: number, zh: string, en: string, more?: Partial<ListedFoul>): ListedFoul {
  return { name: { zh, en }, points, ...more };
}

export const huashanFouls: readonly ListedFoul[] = [
  foul(-0.5, "未用麦克风", "No microphone"),
  foul(-1, "违禁词或聊积分", "Banned words or talk of points"),
  foul(-1, "插麦", "Speaking unprompted"),
  foul(-1, "消极发言", "Defeatism"),
  foul(-1, "超时自爆", "Exploding after time"),
  foul(-1, "末狼自刀", "Last wolf knifes himself"),
  foul(-1, "警徽给翻牌白痴", "Badge to a flipped idiot"),
  foul(-1, "提前定发言顺序", "Speaking order set early"),
  foul(-1, "指定多个目标", "Naming several targets"),
  foul(-1, "重大失误", "Major blunder", { ifLost: -3 }),
  foul(-2, "超时投票或用技能", "Late ballot or skill"),
  foul(-2, "超时改警徽流", "New badge plan after time"),
  foul(-3, "聊个人习惯", "Citing own habits", { dq: "second" }),
  foul(-3, "梦魇轮次睁眼", "Waking at the nightmare's call"),
  foul(-3, "侦探提前翻牌", "Detective shows early"),
  foul(-3, "情绪过激", "Violent outburst"),
  foul(-3, "泄露夜间信息", "Leaking the night", { dq: "optional" }),
  foul(-3, "约定暗号", "Agreeing on signals", { dq: "optional" }),
  foul(0, "贴脸", "Swearing to one's card", { dq: "always" }),
  foul(0, "计票时变票", "Changing a ballot", { dq: "always" }),
  foul(0, "违规自爆", "Illegal explosion", { dq: "always" }),
  foul(0, "违规空过或连选", "Target skipped or repeated", { dq: "always" }),
  foul(0, "夜间面具脱落", "Night mask slipped", { dq: "always" }),
  foul(-1, "迟到或换人逾期", "Lateness or late substitution", { outside: true }),
  foul(-5, "严重迟到或换人逾期", "Serious lateness or substitution", { outside: true }),
];
