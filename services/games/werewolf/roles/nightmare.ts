import { refusal } from "../../../engine/refusal.ts";
import { unlessActedLastNight, unlessFresh, unlessOther } from "../rules/skills/limits.ts";
import { dropsIdleLimit } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const fear: Skill = {
  id: "fear",
  name: { zh: "恐惧", en: "Fear" },
  labels: {
    ask: { zh: "梦魇恐惧谁？", en: "Whom does the nightmare frighten?" },
    verb: { zh: "恐惧", en: "Frighten" },
    pass: { zh: "不恐惧", en: "No fear" },
  },
  kind: "block",
  sheet: { key: "fear" },
  aim: "enemy",
  counts: null,
  odds: { tries: "viewer", memory: "night", drops: dropsIdleLimit },
  describeUse: ({ zh, en }) => ({ zh: `梦魇恐惧${zh}`, en: `The nightmare frightens ${en}` }),
  forbids: (state, seat, target) => unlessOther(seat, target) ?? unlessFresh(state, "fear", target),
  forbidsPass(state) {
    return state.rules.idleNights === "limited"
      ? unlessActedLastNight(state, nightmare.id, nightmare.name)
      : null;
  },
  blocks: true,
};

const noExplosion = refusal(
  "cannot-explode",
  "By this match's rules, the nightmare cannot explode.",
  "按本局规则，梦魇不能自爆。",
);

/** He acts first, and so on night 1 before he has seen the pack. */
export const nightmare: Role = {
  id: "nightmare",
  group: "wolf",
  name: { zh: "梦魇", en: "Nightmare" },
  otherNames: "噩梦之影",
  initial: { zh: "魇", en: "N" },
  summary: {
    zh: "每晚最先行动，封住一人当晚的技能；恐惧到狼人则当晚没有狼刀。",
    en: "A wolf who acts first, and blocks one seat's skill for the night. Blocking a wolf cancels the knife.",
  },
  single: true,
  wakesWith: werewolf.id,
  meetsPackAt: werewolf.id,
  explodes: true,
  forbidsExplosion: ({ rules }) => (rules.nightmareExplodes ? null : noExplosion),
  call: {
    rank: () => 100,
    skills: [fear],
    question: { zh: "请选择今晚要恐惧的玩家。", en: "Choose whom to frighten tonight." },
  },
};
