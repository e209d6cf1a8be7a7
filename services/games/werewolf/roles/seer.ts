import { refusal } from "../../refusal.ts";
import { groupAt } from "../table.ts";
import type { Role, Skill } from "./role.ts";

const ownSeat = refusal("self-check", "The seer checks another seat.", "预言家不能查验自己。");

const check: Skill = {
  id: "check",
  forbids: (_state, seat, target) => (target === seat ? ownSeat : null),
  finds: (state, target) => (groupAt(state, target) === "wolf" ? "wolf" : "good"),
};

export const seer: Role = {
  id: "seer",
  group: "god",
  name: { zh: "预言家", en: "Seer" },
  initial: { zh: "预", en: "S" },
  single: true,
  call: {
    rank: () => 50,
    skills: [check],
    question: { zh: "请选择今晚要查验的玩家。", en: "Choose whom to check tonight." },
  },
};
