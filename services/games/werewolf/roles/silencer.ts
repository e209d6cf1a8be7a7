import { seatsNamedBy } from "../rules/skills/effects.ts";
import { unlessFresh } from "../rules/skills/limits.ts";
import { seatList } from "../words/seats.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const silence: Skill = {
  id: "silence",
  name: { zh: "禁言", en: "Silence" },
  labels: {
    ask: { zh: "禁言长老禁言谁？", en: "Whom does the silencer silence?" },
    verb: { zh: "禁言", en: "Silence" },
    pass: { zh: "不禁言", en: "Silence nobody" },
  },
  kind: "mark",
  sheet: { key: "silence" },
  aim: "enemy",
  counts: null,
  odds: unnoticed,
  describeUse: ({ zh, en }) => ({ zh: `禁言长老禁言${zh}`, en: `The silencer silences ${en}` }),
  forbids: (state, _seat, target) => unlessFresh(state, "silence", target),
};

export const silencer: Role = {
  id: "silencer",
  group: "god",
  name: { zh: "禁言长老", en: "Silencer" },
  otherNames: "禁言 禁言者",
  initial: { zh: "禁", en: "Si" },
  summary: {
    zh: "每晚可以禁言一人，不能连续禁言同一人；天亮公布，此人当天只能用手势，但可以投票。",
    en: "May silence a seat each night, never the same twice running. Dawn announces it, and that day it only gestures, but votes.",
  },
  single: true,
  call: {
    rank: () => 530,
    skills: [silence],
    question: { zh: "请选择要禁言的玩家。", en: "Choose whom to silence." },
  },
  notice: {
    odds: "acted",
    of: (state) => seatsNamedBy(state, "silence"),
    describe({ seats }) {
      if (seats.length === 0) return { zh: "今天无人被禁言。", en: "Nobody is silenced today." };
      const { zh, en } = seatList(seats);
      return { zh: `今天${zh}被禁言。`, en: `Silenced today: ${en}.` };
    },
    silences: true,
  },
};
