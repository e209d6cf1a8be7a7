import { cardAt, deathOf } from "../rules/seats.ts";
import { partnerIn } from "../rules/skills/effects.ts";
import { exactly, unlessActedLastNight, unlessNew } from "../rules/skills/limits.ts";
import { landedOn } from "../rules/skills/uses.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const trick: Skill = {
  id: "trick",
  name: { zh: "诡术", en: "Trick" },
  labels: {
    ask: { zh: "诡术师交换哪两个号码？", en: "Which two does the trickster swap?" },
    verb: { zh: "交换", en: "Swap" },
    pass: { zh: "不交换", en: "No swap" },
  },
  kind: "swap",
  names: exactly(2),
  tag: { name: { zh: "诡术", en: "trick" }, until: "dusk" },
  sheet: { key: "trick" },
  aim: "anyone",
  counts: null,
  odds: {
    ...unnoticed,
    drops: () => ({
      zh: "放逐被换人，只说明诡术师当夜在场；不追踪他用过哪些号码。",
      en: "A moved exile shows only that the trickster was alive that night. The numbers that he has spent are not followed.",
    }),
  },
  describeUse: ({ zh, en }) => ({ zh: `诡术师交换${zh}`, en: `The trickster swaps ${en}` }),
  forbids: (state, _seat, target) => unlessNew(state, "trick", target),
  forbidsPass: (state) => unlessActedLastNight(state, trickster.id, trickster.name),
  // A good seat's swap of the same pair undoes his, and his undoes it.
  cancels(state, own, { act, skill, seats }) {
    const isGood = act.seats.some((user) => cardAt(state, user)?.group !== "wolf");
    return skill.kind === "swap" && isGood && seats.every((seat) => own.seats.includes(seat));
  },
};

export const trickster: Role = {
  id: "trickster",
  group: "wolf",
  name: { zh: "诡术师", en: "Trickster" },
  otherNames: "诡术",
  initial: { zh: "诡", en: "Tr" },
  summary: {
    zh: "每晚可以交换两个号码，每个号码整局一次，不能连续两晚不换：次日其中一个被放逐时，改由另一个出局。",
    en: "A wolf who may swap two numbers a night, each once a match, and may not pass twice running. If the day's vote exiles one, the other leaves instead.",
  },
  single: true,
  wakesWith: werewolf.id,
  explodes: true,
  call: {
    rank: () => 50,
    skills: [trick],
    question: { zh: "请选择今晚要交换的两个号码。", en: "Choose the two numbers to swap tonight." },
  },
  // The swap outlives him, but lapses if the other seat is out.
  movesExile(state, seat) {
    const other = partnerIn(landedOn(state, "trick", state.round), seat);
    return other === undefined || deathOf(state, other) ? null : other;
  },
};
