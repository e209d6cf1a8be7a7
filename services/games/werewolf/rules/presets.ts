import { customName } from "../../../engine/typed-name.ts";
import type { Wording } from "../../../engine/wording.ts";
import { plainRole, roleOf } from "../roles/index.ts";
import type { RoleId } from "../roles/role.ts";
import { werewolf } from "../roles/werewolf.ts";
import { makeBoard, makeBoardKey, parseBoardKey, seatsOf, wolfCount } from "./board.ts";
import type { HouseRules } from "./house-rules.ts";
import type { Board } from "./state.ts";

export interface BoardPreset {
  readonly id: string;
  readonly name: Wording;
  readonly board: Board;
  /** Where it differs from the defaults. */
  readonly rules: Partial<HouseRules>;
}

/** As many wolves as villagers, and one of each special role in the place of one of its group. */
function balanced(wolves: number, ...special: RoleId[]): Board {
  const cards = makeBoard(special.map((role) => ({ role, count: 1 })));
  const plain = [werewolf, plainRole].map(({ id, group }) => {
    return { role: id, count: wolves - cards.filter((card) => card.group === group).length };
  });
  return makeBoard([...plain, ...cards]);
}

/** So many werewolves and villagers, beside one of each special role. */
function withPlain(werewolves: number, villagers: number, ...special: RoleId[]): Board {
  return makeBoard([
    { role: werewolf.id, count: werewolves },
    { role: plainRole.id, count: villagers },
    ...special.map((role) => ({ role, count: 1 })),
  ]);
}

function named(
  id: string,
  zh: string,
  en: string,
  board: Board,
  rules: Partial<HouseRules> = {},
): BoardPreset {
  return { id, name: { zh, en }, board, rules };
}

/** Twelve seats with the usual rules, named after its first role. */
function twelve(zh: string, en: string, id: RoleId, ...others: RoleId[]): BoardPreset {
  return named(id, zh, en, balanced(4, id, ...others));
}

const usualGods = ["seer", "witch", "hunter"];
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
  named(
    "masquerade",
    "假面舞会",
    "Masquerade",
    balanced(4, "seer", "witch", "dancer", "idiot", "masquerader"),
  ),
  named(
    "treasure-master",
    "盗宝大师",
    "Treasure master",
    withPlain(
      3,
      5,
      "psychic",
      "poisoner",
      "hunter",
      "dreamer",
      "masked-man",
      "wolf-king",
      "treasure-master",
    ),
    { firstNightKnife: false },
  ),
  named(
    "trickery",
    "诡术之境",
    "Trickster, magician",
    balanced(4, "seer", "witch", "magician", "prince", "trickster"),
  ),
  twelve("孤注一掷", "Warden, dreamer", "warden", ...usualGods, "dreamer"),
  named("puppet", "唯邻是从", "Puppet", withPlain(2, 5, ...usualGods, "guard", "wolf-king"), {
    puppet: true,
  }),
  twelve("魔幻对决", "Wolf sorcerer, magician", "wolf-sorcerer", ...usualGods, "magician"),
  twelve("禁言长老", "Silencer", "silencer", ...usualGods),
  named(
    "silencer-half-blood",
    "预女猎禁混",
    "Silencer, half-blood",
    balanced(4, ...usualGods, "silencer", "half-blood"),
  ),
  twelve("针锋相杠", "Debater", "debater", ...usualGods),
  named(
    "wolf-beauty-hunter",
    "狼美人猎人",
    "Wolf beauty, hunter",
    balanced(4, ...usualGods, "guard", "wolf-beauty"),
  ),
  twelve("熊隐狼", "Bear, hidden wolf", "bear", "witch", "hunter", "idiot", "hidden-wolf"),
  named(
    "cupid",
    "盗贼丘比特",
    "Thief, Cupid",
    withPlain(2, 5, ...usualGods, "idiot", "wolf-king", "thief", "cupid"),
    { packDisagrees: "no-kill" },
  ),
  named(
    "ghost-bride",
    "鬼魂新娘",
    "Ghost bride",
    withPlain(3, 4, ...usualGods, "guard", "ghost-bride"),
    { explosionsToLoseBadge: 1 },
  ),
  twelve(
    "血月猎魔人",
    "Blood moon, demon hunter",
    "blood-moon",
    "seer",
    "witch",
    "demon-hunter",
    "idiot",
  ),
  twelve(
    "侦探怪盗",
    "Detective, phantom king",
    "detective",
    "witch",
    "police-dog",
    "guard",
    "phantom-king",
  ),
  twelve("恶灵骑士", "Evil knight", "evil-knight", ...usualGods, "guard"),
  named(
    "wild-child",
    "预女猎白野",
    "Wild child",
    withPlain(3, 4, ...usualGods, "idiot", "wild-child"),
  ),
  named("piper", "吹笛者", "Piper", withPlain(4, 3, ...usualGods, "guard", "piper")),
  twelve(
    "纯白夜影",
    "Pure maiden, wolf witch",
    "pure-maiden",
    "witch",
    "hunter",
    "guard",
    "wolf-witch",
  ),
  twelve("永序之轮", "Eclipse queen, prince", "eclipse-queen", "seer", "witch", "guard", "prince"),
  named(
    "awakened-gargoyle",
    "觉醒石像鬼",
    "Awakened gargoyle",
    withPlain(2, 4, ...usualGods, "guard", "gravekeeper", "awakened-gargoyle"),
  ),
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
