import type { Role, Skill } from "./role.ts";

const knife: Skill = {
  id: "knife",
  name: { zh: "狼刀", en: "Knife" },
  describeUse: (seat) => ({ zh: `狼人刀${seat}号`, en: `The wolves knife seat ${seat}` }),
  strikes: () => "knife",
};

/** The pack knifes one living seat, its own included, or nobody (空刀). */
export const werewolf: Role = {
  id: "werewolf",
  group: "wolf",
  name: { zh: "狼人", en: "Werewolf" },
  initial: { zh: "狼", en: "W" },
  summary: {
    zh: "每晚与狼队一起刀一人；发言时可以自爆。",
    en: "Knifes one seat a night with the pack, and may explode during speeches.",
  },
  explodes: true,
  wakesWith: "werewolf",
  call: {
    rank: () => 20,
    skills: [knife],
    address: { zh: "狼人", en: "Werewolves" },
    idle: { zh: "狼人空刀。", en: "The wolves knife nobody." },
    question: { zh: "请选择今晚要击杀的玩家。", en: "Choose whom to kill tonight." },
  },
};
