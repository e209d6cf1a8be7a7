import type { Wording } from "../wording.ts";
import { makeBoard, makeBoardKey, parseBoardKey, seatsOf } from "./board.ts";
import { customName } from "./roles/custom.ts";
import { plainRole, roleOf } from "./roles/index.ts";
import type { RoleId } from "./roles/role.ts";
import { werewolf } from "./roles/werewolf.ts";
import type { Rules } from "./rules.ts";
import type { Board } from "./state.ts";

export interface Preset {
  readonly id: string;
  readonly name: Wording;
  readonly board: Board;
  /** Where it differs from the defaults. */
  readonly rules: Partial<Rules>;
}

/** As many wolves as villagers, and one of each god. */
function balanced(wolves: number, ...gods: RoleId[]): Board {
  return makeBoard([
    { role: werewolf.id, count: wolves },
    { role: plainRole.id, count: wolves },
    ...gods.map((role) => ({ role, count: 1 })),
  ]);
}

export const standardPreset: Preset = {
  id: "standard",
  name: { zh: "预女猎白", en: "Standard (idiot)" },
  board: balanced(4, "seer", "witch", "hunter", "idiot"),
  rules: {},
};

export const presets: readonly Preset[] = [
  standardPreset,
  {
    id: "guard",
    name: { zh: "预女猎守", en: "Standard (guard)" },
    board: balanced(4, "seer", "witch", "hunter", "guard"),
    rules: {},
  },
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
  const wolves = seatsOf(board.filter(({ group }) => group === "wolf"));
  return {
    zh: `${seats}人${wolves}狼 ${names.map(({ zh }) => zh).join("")}`.replace(" ·", " ").trim(),
    en: [`${seats} seats`, `${wolves} ${wolves > 1 ? "wolves" : "wolf"}`]
      .concat(names.map(({ en }) => en))
      .join(", "),
  };
}
