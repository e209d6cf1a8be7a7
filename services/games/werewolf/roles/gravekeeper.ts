import { groupAt } from "../rules/seats.ts";
import { findingOf, type Role } from "./role.ts";

export const gravekeeper: Role = {
  id: "gravekeeper",
  group: "god",
  name: { zh: "守墓人", en: "Gravekeeper" },
  otherNames: "守墓 守墓者",
  initial: { zh: "墓", en: "Gk" },
  summary: {
    zh: "每晚得知昨天被放逐的是不是狼人。",
    en: "Is told each night whether yesterday's exile was a wolf.",
  },
  single: true,
  call: {
    rank: () => 540,
    skills: [],
    question: {
      zh: "如果昨天有人被放逐，他的身份是这个。",
      en: "If anyone was exiled yesterday, this is what they were.",
    },
    // It is no check, so no wolf passes for good.
    news(state) {
      const exiled = state.deaths.find(({ round, cause }) => {
        return round === state.round - 1 && cause === "exile";
      });
      if (!exiled) return null;
      return { about: "grave", seat: exiled.seat, finding: findingOf(groupAt(state, exiled.seat)) };
    },
  },
};
