import type { Ability } from "../../../rules/ability.ts";
import type { General } from "./general.ts";

const roar: Ability = {
  id: "roar",
  name: { zh: "咆哮", en: "Roar" },
  text: {
    zh: "锁定技。你使用【杀】没有次数限制。",
    en: "You may use any number of Slashes.",
  },
  unlimitedSlashes: true,
};

export const zhangFei: General = {
  id: "zhang-fei",
  name: { zh: "张飞", en: "Zhang Fei" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [roar],
};
