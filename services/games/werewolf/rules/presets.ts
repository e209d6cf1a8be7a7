import { customName } from "../../../engine/typed-name.ts";
import type { Wording } from "../../../engine/wording.ts";
import { plainRole, roleOf } from "../roles/index.ts";
import { werewolf } from "../roles/werewolf.ts";
import { makeBoardKey, parseBoardKey, seatsOf, wolfCount } from "./board.ts";
import type { HouseRules } from "./house-rules.ts";
import { leaguePresets } from "./presets/leagues.ts";
import { balanced, twelve, usualGods } from "./presets/make.ts";
import type { Board } from "./state.ts";

export interface BoardPreset {
  readonly id: string;
  readonly name: Wording;
  readonly board: Board;
  /** Where it differs from the defaults. */
  readonly rules: Partial<HouseRules>;
}

const knightsGods = ["seer", "witch", "guard", "knight"];

export const standardPreset: BoardPreset = {
  id: "standard",
  name: { zh: "预女猎白", en: "Standard (idiot)" },
  board: balanced(4, "seer", "witch", "hunter", "idiot"),
  rules: {},
};

export const presets: readonly BoardPreset[] = [
  standardPreset,
  twelve("预女猎守", "Standard (guard)", "guard", ...usualGods),
  twelve("预女猎白混", "Half-blood", "half-blood", ...usualGods, "idiot"),
  twelve("狼王守卫", "Wolf king, guard", "wolf-king", ...usualGods, "guard"),
  twelve("白狼王骑士", "White wolf king, knight", "white-wolf-king", ...knightsGods),
  twelve("狼美人骑士", "Wolf beauty, knight", "wolf-beauty", ...knightsGods),
  twelve("石像鬼守墓人", "Gargoyle, gravekeeper", "gargoyle", ...usualGods, "gravekeeper"),
  twelve("狼王摄梦人", "Wolf king, dreamer", "dreamer", ...usualGods, "wolf-king"),
  twelve("梦魇守卫", "Nightmare, guard", "nightmare", ...usualGods, "guard"),
  twelve("隐狼乌鸦", "Hidden wolf, crow", "hidden-wolf", ...usualGods, "crow"),
  twelve(
    "机械狼通灵师",
    "Mechanical wolf, psychic",
    "mechanical-wolf",
    "psychic",
    "witch",
    "hunter",
    "guard",
  ),
  ...leaguePresets,
  {
    id: "nine",
    name: { zh: "九人预女猎", en: "Nine seats" },
    board: balanced(3, "seer", "witch", "hunter"),
    rules: { sheriff: false },
  },
  {
    id: "six",
    name: { zh: "六人预守", en: "Six seats" },
    board: balanced(2, "seer", "guard"),
    rules: { sheriff: false, winRule: "all" },
  },
];

/** A preset's name, or else the size and the special roles. */
export function boardName(key: string): Wording {
  const preset = presets.find(({ board }) => makeBoardKey(board) === key);
  if (preset) return preset.name;
  const board = parseBoardKey(key);
  const special = board.filter(({ role }) => role !== werewolf.id && role !== plainRole.id);
  const names = special.map((card) => {
    const { name, initial, id } = roleOf(card);
    const times = card.count > 1 ? `×${card.count}` : "";
    const short = customName(id) === null ? initial.zh : `·${name.zh}`;
    return { zh: `${short}${times}`, en: `${name.en}${times}` };
  });
  const seats = seatsOf(board);
  const wolves = wolfCount(board);
  return {
    zh: `${seats}人${wolves}狼 ${names.map(({ zh }) => zh).join("")}`.replace(" ·", " ").trim(),
    en: [`${seats} seats`, `${wolves} ${wolves > 1 ? "wolves" : "wolf"}`]
      .concat(names.map(({ en }) => en))
      .join(", "),
  };
}
