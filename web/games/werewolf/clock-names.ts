import type { Wording } from "../../../services/engine/wording.ts";
import {
  defaultClocks,
  type OptionalClock,
} from "../../../services/games/werewolf/rules/live/clocks.ts";
import type { FinerClock, GameClocks } from "../../features/room/game.ts";

const clockNames: Readonly<Record<keyof typeof defaultClocks, Wording>> = {
  night: { zh: "夜间技能", en: "Night skills" },
  speech: { zh: "每人发言", en: "Each speech" },
  vote: { zh: "投票、上警", en: "Voting and standing" },
  skill: { zh: "出局技能", en: "Death skills" },
};

const asPack = { zh: "同狼队", en: "As the pack" };

const finerClocks: Readonly<Record<OptionalClock, FinerClock>> = {
  election: {
    name: { zh: "警上发言", en: "Election speech" },
    unset: { zh: "同每人发言", en: "As each speech" },
  },
  warning: {
    name: { zh: "发言剩余提醒", en: "Warning before a speech ends" },
    unset: { zh: "不提醒", en: "None" },
  },
  packFirstNight: { name: { zh: "狼队首夜", en: "The pack, night 1" }, unset: asPack },
  packSecondNight: { name: { zh: "狼队第二夜", en: "The pack, night 2" }, unset: asPack },
  pack: {
    name: { zh: "狼队", en: "The pack" },
    unset: { zh: "夜间技能×2", en: "Night skills ×2" },
  },
  shot: { name: { zh: "开枪", en: "A shot" }, unset: { zh: "同出局技能", en: "As death skills" } },
};

export const werewolfClocks: GameClocks = { usualClocks: defaultClocks, clockNames, finerClocks };
