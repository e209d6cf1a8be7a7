import { refusal } from "../../../engine/refusal.ts";
import { groupAt } from "../rules/seats.ts";
import { ontoItsUser } from "../rules/skills/effects.ts";
import { unlessFresh } from "../rules/skills/limits.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill, SkillKind } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const spent = refusal(
  "skill-spent",
  "The eclipse queen's mark has worked once, and her skill is gone.",
  "蚀时狼妃的封锁已经生效过，技能失效。",
);

const turned: readonly SkillKind[] = ["check", "poison", "guard"];

const eclipse: Skill = {
  id: "eclipse",
  name: { zh: "封锁", en: "Eclipse" },
  labels: {
    ask: { zh: "蚀时狼妃封锁谁？", en: "Whom does the eclipse queen mark?" },
    verb: { zh: "封锁", en: "Mark" },
    pass: { zh: "不封锁", en: "No mark" },
  },
  kind: "mark",
  sheet: { key: "eclipse" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    leeway: () => ({
      moves: (_state, { skill, act }) => (turned.includes(skill.kind) ? act.seats : []),
    }),
    drops: () => ({
      zh: "蚀时狼妃在场的夜里，查验、毒药和守护都可能被反弹；不追踪她的技能是否已失效。",
      en: "While the eclipse queen lives, any check, poison or guard may have been turned back. Whether her skill is spent is not followed.",
    }),
  },
  describeUse: ({ zh, en }) => ({ zh: `蚀时狼妃封锁${zh}`, en: `The eclipse queen marks ${en}` }),
  forbids(state, _seat, target) {
    const hasWorked = state.diversions.some(({ by }) => by === "eclipse");
    return hasWorked ? spent : unlessFresh(state, "eclipse", target);
  },
  redirects({ state }, own, other, seat) {
    const isGods = other.act.seats.some((user) => groupAt(state, user) === "god");
    return isGods && turned.includes(other.skill.kind) && own.seats.includes(seat)
      ? ontoItsUser(other)
      : null;
  },
};

export const eclipseQueen: Role = {
  id: "eclipse-queen",
  group: "wolf",
  name: { zh: "蚀时狼妃", en: "Eclipse queen" },
  otherNames: "狼妃 蚀日狼妃",
  initial: { zh: "妃", en: "EQ" },
  summary: {
    zh: "每晚可以封锁一人，不能连续同一人：当晚神职对此人的查验、毒药或守护改落到自己身上。生效一晚后技能失效。",
    en: "A wolf who marks a seat, never the same twice running. A god's check, poison or guard on it lands on that god. Her skill is gone after the night on which it first works.",
  },
  single: true,
  wakesWith: werewolf.id,
  explodes: true,
  call: {
    rank: () => 80,
    skills: [eclipse],
    question: { zh: "请选择今晚要封锁的玩家。", en: "Choose whom to mark tonight." },
  },
};
