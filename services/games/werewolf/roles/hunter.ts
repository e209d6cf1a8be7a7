import { refusal } from "../../refusal.ts";
import { targetOn } from "../table.ts";
import type { Role } from "./role.ts";

const poisoned = refusal(
  "poisoned-hunter",
  "A poisoned hunter does not shoot.",
  "猎人被毒，不能开枪。",
);

export const hunter: Role = {
  id: "hunter",
  group: "god",
  name: { zh: "猎人", en: "Hunter" },
  initial: { zh: "猎", en: "H" },
  shot: { forbids: (death) => (death.cause === "poison" ? poisoned : null) },
  call: {
    rank: () => 60,
    skills: [],
    question: { zh: "你的开枪状态是这个。", en: "This is whether you could shoot." },
    news(state, seat) {
      return { about: "shot", ready: targetOn(state, "poison", state.round) !== seat };
    },
  },
};
