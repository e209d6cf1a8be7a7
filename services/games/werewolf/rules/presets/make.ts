import { plainRole } from "../../roles/index.ts";
import type { RoleId } from "../../roles/role.ts";
import { werewolf } from "../../roles/werewolf.ts";
import { makeBoard } from "../board.ts";
import type { HouseRules } from "../house-rules.ts";
import type { BoardPreset } from "../presets.ts";
import type { Board } from "../state.ts";

/** As many wolves as villagers, and one of each special role in the place of one of its group. */
export function balanced(wolves: number, ...special: RoleId[]): Board {
  const cards = makeBoard(special.map((role) => ({ role, count: 1 })));
  const plain = [werewolf, plainRole].map(({ id, group }) => {
    return { role: id, count: wolves - cards.filter((card) => card.group === group).length };
  });
  return makeBoard([...plain, ...cards]);
}

/** So many werewolves and villagers, beside one of each special role. */
export function withPlain(werewolves: number, villagers: number, ...special: RoleId[]): Board {
  return makeBoard([
    { role: werewolf.id, count: werewolves },
    { role: plainRole.id, count: villagers },
    ...special.map((role) => ({ role, count: 1 })),
  ]);
}

export function named(
  id: string,
  zh: string,
  en: string,
  board: Board,
  rules: Partial<HouseRules> = {},
): BoardPreset {
  return { id, name: { zh, en }, board, rules };
}

/** Twelve seats with the usual rules, named after its first role. */
export function twelve(zh: string, en: string, id: RoleId, ...others: RoleId[]): BoardPreset {
  return named(id, zh, en, balanced(4, id, ...others));
}

export const usualGods = ["seer", "witch", "hunter"];
