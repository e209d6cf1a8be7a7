import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { customId, customName } from "../../../engine/typed-name.ts";
import { builtInRole, builtInRoles, roleName, roleOf } from "../roles/index.ts";
import { groups, type RoleId } from "../roles/role.ts";
import type { CardChoice } from "./commands.ts";
import type { Board, Card } from "./state.ts";

export const seatLimits = { least: 6, most: 18 };

export function seatsOf(board: readonly CardChoice[]): number {
  return board.reduce((sum, card) => sum + card.count, 0);
}

export function wolfCount(board: Board): number {
  return seatsOf(board.filter(({ group }) => group === "wolf"));
}

/** One role for each seat. */
export function deckOf(board: readonly CardChoice[]): RoleId[] {
  return board.flatMap((card) => Array.from({ length: card.count }, () => card.role));
}

function rankOf(card: Card): number {
  const rank = builtInRoles.findIndex((role) => role.id === card.role);
  return rank < 0 ? builtInRoles.length : rank;
}

/** Each role once, with its group, in the one order: the same cards always make the same board. */
export function makeBoard(choices: readonly CardChoice[]): Board {
  const cards = new Map<RoleId, Card>();
  for (const { role, group = "villager", count } of choices) {
    const total = count + (cards.get(role)?.count ?? 0);
    if (total > 0) cards.set(role, { role, group: roleOf({ role, group }).group, count: total });
  }
  return [...cards.values()].sort((one, other) => {
    return rankOf(one) - rankOf(other) || (one.role < other.role ? -1 : 1);
  });
}

function choiceFault({ role, group }: CardChoice, all: readonly CardChoice[]): Refusal | null {
  const { en, zh } = roleName(role);
  const builtIn = builtInRole(role);
  if (!builtIn && !customName(role)) {
    return refusal("unknown-role", `There is no role “${role}”.`, `没有“${role}”这个身份。`);
  }
  const itsGroup = builtIn?.group ?? all.find((choice) => choice.role === role)?.group;
  if (!itsGroup || (group ?? builtIn?.group) !== itsGroup) {
    return refusal(
      "wrong-group",
      `The role “${en}” needs one group, and its own: wolf, god or villager.`,
      `“${zh}”的类别不对：须是狼、神、民中的一种。`,
    );
  }
  if (builtIn?.single && seatsOf(all.filter((choice) => choice.role === role)) > 1) {
    return refusal(
      "role-twice",
      `A board has at most one ${en.toLowerCase()}. Enter a second one as a custom role.`,
      `一个板子最多一位${zh}。第二位请用自定义身份。`,
    );
  }
  return null;
}

export function boardFault(choices: readonly CardChoice[]): Refusal | null {
  for (const choice of choices) {
    const fault = choiceFault(choice, choices);
    if (fault) return fault;
  }
  const { least, most } = seatLimits;
  const seats = seatsOf(choices);
  if (seats < least || seats > most) {
    return refusal(
      "board-size",
      `A board has ${least} to ${most} seats; this one has ${seats}.`,
      `板子须有 ${least} 至 ${most} 人，现在是 ${seats} 人。`,
    );
  }
  const wolves = wolfCount(makeBoard(choices));
  if (wolves > 0 && wolves < seats) return null;
  return refusal(
    "one-side",
    "A board needs at least one wolf and one good seat.",
    "板子里至少要有一位狼人和一位好人。",
  );
}

/** Such as `werewolf*4,villager*4,seer,witch,hunter,god:小女孩`. */
export function makeBoardKey(board: Board): string {
  const parts = board.map(({ role, group, count }) => {
    const name = customName(role)?.replace(/[%,*:]/g, (mark) => {
      return `%${mark.charCodeAt(0).toString(16)}`;
    });
    return `${name === undefined ? role : `${group}:${name}`}${count > 1 ? `*${count}` : ""}`;
  });
  return parts.join(",");
}

export function parseBoardKey(key: string): Board {
  const choices = key.split(",").map((part): CardChoice => {
    const [head = "", times = "1"] = part.split("*");
    const [kind = "", escaped] = head.split(":");
    const count = Number(times);
    if (escaped === undefined) return { role: kind, count };
    const name = escaped.replace(/%(25|2c|2a|3a)/g, (mark) => decodeURIComponent(mark));
    return { role: customId(name), group: groups.find((group) => group === kind), count };
  });
  return makeBoard(choices);
}
