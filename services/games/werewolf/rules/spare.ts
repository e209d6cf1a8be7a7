import { type Dice, drawOne } from "../../../engine/dice.ts";
import { roleOf } from "../roles/index.ts";
import type { Role, RoleId } from "../roles/role.ts";
import type { Board } from "./state.ts";

// The cards that some boards leave undealt (底牌).

export function spareRuleOf(board: Board): Role["spare"] {
  return board.map(roleOf).find((role) => role.spare)?.spare;
}

/** These roles as the board's cards, one for each. */
export function cardsNamed(board: Board, roles: readonly RoleId[]): Board {
  return roles.flatMap((role) => {
    return board.filter((card) => card.role === role).map((card) => ({ ...card, count: 1 }));
  });
}

function choose(cards: readonly RoleId[], count: number): RoleId[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, place) => {
    return choose(cards.slice(place + 1), count - 1).map((rest) => [card, ...rest]);
  });
}

/** Every way to leave cards of this deck spare that the rules allow, once for each choice of cards. */
export function legalSpares(board: Board, deck: readonly RoleId[]): RoleId[][] {
  const rule = spareRuleOf(board);
  if (!rule) return [[]];
  return choose(deck, rule.count).filter((roles) => !rule.forbids(cardsNamed(board, roles)));
}

/** A board with no spare cards uses no dice for them. */
export function drawSpare(board: Board, deck: readonly RoleId[], dice: Dice): RoleId[] {
  const rule = spareRuleOf(board);
  if (!rule) return [];
  const legal = legalSpares(board, deck);
  const usual = legal.filter((roles) => rule.usual(cardsNamed(board, roles)));
  return drawOne(usual.length > 0 ? usual : legal, dice) ?? [];
}

/** `deck`, less one card for each of `roles`. */
export function without(deck: readonly RoleId[], roles: readonly RoleId[]): RoleId[] {
  const left = [...deck];
  for (const role of roles) {
    if (left.includes(role)) left.splice(left.indexOf(role), 1);
  }
  return left;
}
