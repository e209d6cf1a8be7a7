import { type Dice, shuffle } from "../../../engine/dice.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { roleName } from "../roles/index.ts";
import type { RoleId } from "../roles/role.ts";
import { boardFault, deckOf, makeBoard } from "./board.ts";
import type { CommandOf } from "./commands.ts";
import { withDefaults } from "./house-rules.ts";
import type { Play } from "./play.ts";
import type { Board } from "./state.ts";

export function setUp(play: Play, { board, rules }: CommandOf<"set-up">): Refusal | null {
  const fault = boardFault(board);
  if (fault) return fault;
  play.add({ type: "board-set", board: makeBoard(board), rules: withDefaults(rules) });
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

export function assign(play: Play, roles: readonly RoleId[]): Refusal | null {
  const fault = unlessCards(play.state.board, roles);
  if (fault) return fault;
  play.add({ type: "dealt", holdings: roles.map((role, index) => ({ seat: index + 1, role })) });
  play.moveOn({ name: "dusk" });
  return null;
}

export function deal(play: Play, dice: Dice): Refusal | null {
  return assign(play, shuffle(deckOf(play.state.board), dice));
}
