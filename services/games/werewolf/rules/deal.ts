import { type Dice, shuffle } from "../../../engine/dice.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { roleName } from "../roles/index.ts";
import type { RoleId } from "../roles/role.ts";
import { boardFault, deckOf, makeBoard, spareCount } from "./board.ts";
import type { CommandOf } from "./commands.ts";
import { withDefaults } from "./house-rules.ts";
import type { Play } from "./play.ts";
import { cardsNamed, drawSpare, spareRuleOf, without } from "./spare.ts";
import type { Board } from "./state.ts";

export function setUp(play: Play, { board, rules }: CommandOf<"set-up">): Refusal | null {
  const fault = boardFault(board);
  if (fault) return fault;
  const spare = spareCount(board);
  const set = { type: "board-set", board: makeBoard(board), rules: withDefaults(rules) } as const;
  play.add(spare > 0 ? { ...set, spare } : set);
  play.moveOn({ name: "roles" });
  return null;
}

/** Refuses unless `roles` are exactly these cards. */
export function unlessCards(cards: Board, roles: readonly RoleId[]): Refusal | null {
  const deck = deckOf(cards);
  for (const role of new Set([...roles, ...deck])) {
    const wanted = deck.filter((card) => card === role).length;
    const given = roles.filter((card) => card === role).length;
    if (given === wanted) continue;
    const { en, zh } = roleName(role);
    return refusal(
      "wrong-cards",
      `The role “${en}” needs ${wanted} of these seats, and has ${given}.`,
      `${zh}应有 ${wanted} 位，现在是 ${given} 位。`,
    );
  }
  return null;
}

/** Why these may not be the board's spare cards. */
export function unlessSpare(board: Board, cards: readonly RoleId[]): Refusal | null {
  const count = spareCount(board);
  if (cards.length !== count) {
    const en = `This board has ${count} spare cards, not ${cards.length}.`;
    return refusal("spare-count", en, `这个板子有 ${count} 张底牌，现在是 ${cards.length} 张。`);
  }
  const all = [...without(deckOf(board), cards), ...cards];
  return unlessCards(board, all) ?? spareRuleOf(board)?.forbids(cardsNamed(board, cards)) ?? null;
}

export function setAside(play: Play, cards: readonly RoleId[]): Refusal | null {
  const fault = unlessSpare(play.state.board, cards);
  if (fault) return fault;
  const spare = without(deckOf(play.state.board), without(deckOf(play.state.board), cards));
  play.add({ type: "dealt", holdings: [], spare });
  return null;
}

/** The cards that are left over are the spare ones. */
export function assign(play: Play, roles: readonly RoleId[]): Refusal | null {
  const { board } = play.state;
  const spare = spareCount(board) > 0 ? without(deckOf(board), roles) : [];
  const fault = unlessCards(board, [...roles, ...spare]) ?? unlessSpare(board, spare);
  if (fault) return fault;
  const holdings = roles.map((role, index) => ({ seat: index + 1, role }));
  play.add({ type: "dealt", holdings, ...(spare.length > 0 && { spare }) });
  play.moveOn({ name: "dusk" });
  return null;
}

export function deal(play: Play, dice: Dice): Refusal | null {
  const deck = deckOf(play.state.board);
  const spare = drawSpare(play.state.board, deck, dice);
  return assign(play, shuffle(without(deck, spare), dice));
}
