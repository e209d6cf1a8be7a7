import { targetOn } from "../rules/seats.ts";
import { unlessFresh, unlessOther } from "../rules/skills/limits.ts";
import type { Role, Skill } from "./role.ts";
import { werewolf } from "./werewolf.ts";

const charm: Skill = {
  id: "charm",
  name: { zh: "魅惑", en: "Charm" },
  describeUse: (seat) => ({ zh: `狼美人魅惑${seat}号`, en: `The wolf beauty charms seat ${seat}` }),
  forbids: (state, seat, target) =>
    unlessOther(seat, target) ?? unlessFresh(state, "charm", target),
};

export const wolfBeauty: Role = {
  id: "wolf-beauty",
  group: "wolf",
  name: { zh: "狼美人", en: "Wolf beauty" },
  initial: { zh: "美", en: "WB" },
  summary: {
    zh: "每晚魅惑一人，自己出局时对方殉情；不能自爆，不能被刀。",
    en: "Charms a seat each night, which dies with her. She cannot explode or be knifed.",
  },
  single: true,
  wakesWith: werewolf.id,
  knifeProof: true,
  call: {
    rank: () => 22,
    skills: [charm],
    question: { zh: "请选择今晚要魅惑的玩家。", en: "Choose whom to charm tonight." },
  },
  // A charm holds for its night and the day after.
  linkedDeath(state, { cause }) {
    const charmed = targetOn(state, "charm", state.round);
    return charmed === null || cause === "duel" ? null : { seat: charmed, cause: "charm" };
  },
};
