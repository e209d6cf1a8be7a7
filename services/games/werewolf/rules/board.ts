import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { customId, customName } from "../../../engine/typed-name.ts";
import { customRuleFault, placeOf } from "../roles/custom-rule.ts";
import { builtInRole, builtInRoles, roleName, roleOf } from "../roles/index.ts";
import { groups, type RoleId } from "../roles/role.ts";
import type { CardChoice } from "./commands.ts";
import { legalSpares } from "./spare.ts";
import type { Board, Card } from "./state.ts";

export const seatLimits = { least: 6, most: 18 };

/** The most cards that a board may have beyond its seats. */
export const mostSpare = Math.max(...builtInRoles.map(({ spare }) => spare?.count ?? 0));

export function countOf(cards: readonly CardChoice[]): number {
  return cards.reduce((sum, card) => sum + card.count, 0);
}

export function spareCount(board: readonly CardChoice[]): number {
  return Math.max(0, ...board.map(({ role }) => builtInRole(role)?.spare?.count ?? 0));
}

export function seatsOf(board: readonly CardChoice[]): number {
  return countOf(board) - spareCount(board);
}

export function wolfCount(board: Board): number {
  return countOf(board.filter(({ group }) => group === "wolf"));
}

/** One role for each card, the spare ones included. */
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
  for (const { role, group = "villager", count, rule } of choices) {
    const total = count + (cards.get(role)?.count ?? 0);
    const card = { role, group: builtInRole(role)?.group ?? group, count: total };
    if (total > 0) cards.set(role, rule ? { ...card, rule } : card);
  }
  return [...cards.values()].sort((one, other) => {
    return rankOf(one) - rankOf(other) || (one.role < other.role ? -1 : 1);
  });
}

function choiceFault(
  { role, group, rule }: CardChoice,
  all: readonly CardChoice[],
): Refusal | null {
  const { en, zh } = roleName(role);
  const builtIn = builtInRole(role);
  if (!builtIn && !customName(role)) {
    return refusal("unknown-role", `There is no role “${role}”.`, `没有“${role}”这个身份。`);
  }
  const itsGroup = builtIn?.group ?? all.find((choice) => choice.role === role)?.group;
  if (!itsGroup || (group ?? builtIn?.group) !== itsGroup) {
    return refusal(
      "wrong-group",
      `The role “${en}” needs one group, and its own: wolf, god, villager or third.`,
      `“${zh}”的类别不对：须是狼、神、民、第三方中的一种。`,
    );
  }
  if (builtIn && rule) {
    return refusal(
      "built-in-role",
      `The rule of “${en}” is built in.`,
      `“${zh}”是内置身份，不能另定规则。`,
    );
  }
  const copies = countOf(all.filter((choice) => choice.role === role));
  if (rule)
    return customRuleFault(
      { role, group: itsGroup, count: copies },
      rule,
      builtInRole(placeOf(rule)),
    );
  if (builtIn?.single && copies > 1) {
    return refusal(
      "role-twice",
      `A board has at most one ${en.toLowerCase()}. Enter a second one as a custom role.`,
      `一个板子最多一位${zh}。第二位请用自定义身份。`,
    );
  }
  return null;
}

function spareFault(board: Board): Refusal | null {
  const [taker, second] = board.map(roleOf).filter(({ spare }) => spare);
  if (!taker) return null;
  if (second) {
    return refusal(
      "spare-twice",
      `“${taker.name.en}” and “${second.name.en}” each need the spare cards, so a board has one of them.`,
      `${taker.name.zh}和${second.name.zh}都要用底牌，不能同在一个板子里。`,
    );
  }
  if (legalSpares(board, deckOf(board)).length > 0) return null;
  return refusal(
    "no-spare",
    `This board has no cards that could be spare for “${taker.name.en}”.`,
    `这个板子凑不出${taker.name.zh}需要的底牌。`,
  );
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
  const board = makeBoard(choices);
  const good = board.filter(({ group }) => group === "god" || group === "villager");
  if (wolfCount(board) > 0 && countOf(good) > spareCount(board)) return spareFault(board);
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
