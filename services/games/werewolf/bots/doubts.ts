import { roleOf } from "../roles/index.ts";
import { wolfCount } from "../rules/board.ts";
import { skillsOf } from "../rules/skills/index.ts";
import type { Board, State } from "../rules/state.ts";
import { tacticsOnBoard } from "./roles/index.ts";
import type { Twist } from "./roles/role-tactics.ts";

/** How far cards and checks can be trusted on a board. */
export interface Doubts {
  /** How many wolves there are. A fraction is the chance of one more. */
  readonly wolves: number;
  /** The share of them who hold a good card, or can show one. */
  readonly goodCards: number;
  /** The share of them whom a check shows as good. */
  readonly goodChecks: number;
  /** The odds that a check tells of some other seat, or is reversed. */
  readonly misled: number;
}

/** For each skill on the board that moves others, and each good card that checks as a wolf. */
const misledByEach = 0.12;

const declaredByBoard = new WeakMap<Board, { passing: number; misleading: number }>();

function declaredBy(board: Board): { passing: number; misleading: number } {
  const known = declaredByBoard.get(board);
  if (known) return known;
  const passing = board.filter((card) => {
    const { checksAs, posesAs } = roleOf(card);
    return card.group === "wolf" && (checksAs === "good" || posesAs);
  });
  const misleading = board.map(roleOf).filter((role) => {
    const looksWolf = role.group !== "wolf" && role.checksAs === "wolf";
    // What a guard turns away is a blow, and never a check.
    return looksWolf || skillsOf(role).some(({ redirects, kind }) => redirects && kind !== "guard");
  });
  declaredByBoard.set(board, { passing: wolfCount(passing), misleading: misleading.length });
  return declaredBy(board);
}

export function doubtsOf(state: State): Doubts {
  const { passing, misleading } = declaredBy(state.board);
  const twists = tacticsOnBoard(state).flatMap(({ twist }) => twist?.(state) ?? []);
  const sum = (key: keyof Twist): number =>
    twists.reduce((total, twist) => total + (twist[key] ?? 0), 0);
  const wolves = Math.max(1, wolfCount(state.board) + sum("wolves"));
  return {
    wolves,
    goodCards: sum("goodCards") / wolves,
    goodChecks: (passing + sum("goodChecks")) / wolves,
    misled: misleading * misledByEach + sum("misled"),
  };
}
