import { refusal } from "../../../engine/refusal.ts";
import { cardAt, isWolf } from "../rules/seats.ts";
import { pureMaiden } from "./pure-maiden.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const aWolf = refusal(
  "is-wolf",
  "The wolf witch looks only at a seat that is not a wolf.",
  "狼巫只能查验狼人以外的玩家。",
);

const scry: Skill = {
  id: "scry",
  name: { zh: "狼巫的查验", en: "Scrying" },
  labels: {
    ask: { zh: "狼巫验谁？", en: "Whom does the wolf witch look at?" },
    verb: { zh: "验", en: "Look at" },
    pass: { zh: "不验", en: "No look" },
  },
  kind: "check",
  sheet: { key: "scry" },
  aim: "unknown",
  counts: null,
  odds: { tries: "involved", memory: "none", reads: () => "sides" },
  describeUse: ({ zh, en }) => ({ zh: `狼巫验${zh}`, en: `The wolf witch looks at ${en}` }),
  forbids: (state, _seat, target) => (isWolf(state, target) ? aWolf : null),
  shows: "card",
  strikes({ state }, { seats }) {
    const maidens = seats.filter((seat) => cardAt(state, seat)?.role === pureMaiden.id);
    return state.round > 1 ? maidens.map((seat) => ({ seat, cause: "gaze" })) : [];
  },
  decidedBy(night, own) {
    const isMaiden = scry.strikes?.(night, own).length;
    return isMaiden ? { zh: "对方是纯白之女", en: "it is the pure maiden" } : null;
  },
};

export const wolfWitch: Role = {
  id: "wolf-witch",
  group: "wolf",
  name: { zh: "狼巫", en: "Wolf witch" },
  initial: { zh: "巫", en: "WWi" },
  summary: {
    zh: "每晚查验一名非狼玩家的具体身份；第2夜起，查验到纯白之女则她出局。",
    en: "A wolf who sees a non-wolf's card each night. From night 2, the pure maiden dies if he sees her.",
  },
  single: true,
  wakesWith: werewolf.id,
  explodes: true,
  call: {
    rank: () => 586,
    skills: [scry],
    question: { zh: "请选择今晚要查验的玩家。", en: "Choose whom to check tonight." },
  },
};
