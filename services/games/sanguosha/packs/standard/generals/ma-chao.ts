import type { Ability } from "../../../rules/ability.ts";
import { invokes } from "../../../rules/flows/asking.ts";
import { judge } from "../../../rules/flows/judgement.ts";
import type { General } from "./general.ts";

const horsemanship: Ability = {
  id: "horsemanship",
  name: { zh: "马术", en: "Horsemanship" },
  text: {
    zh: "锁定技。你与其他角色的距离 −1。",
    en: "Your distance to others is 1 less.",
  },
  distanceOut: -1,
};

const ironCavalry: Ability = {
  id: "iron-cavalry",
  name: { zh: "铁骑", en: "Iron Cavalry" },
  text: {
    zh: "你的【杀】指定目标后，你可以判定：红色则其不能使用【闪】。",
    en: "When you Slash a player, you may judge. On red, they cannot dodge it.",
  },
  *onAiming(play, seat, aim) {
    if (!(yield* invokes(play, seat, "iron-cavalry", aim.target))) return;
    aim.undodgeable = (yield* judge(play, seat, "iron-cavalry")).colour === "red";
  },
};

export const maChao: General = {
  id: "ma-chao",
  name: { zh: "马超", en: "Ma Chao" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [horsemanship, ironCavalry],
};
