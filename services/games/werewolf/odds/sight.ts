import type { Viewer } from "../../contract.ts";
import { evolve } from "../evolve.ts";
import { initialState, type State } from "../state.ts";
import { view } from "../view.ts";

/** The cards that the deal shows a viewer, who holds them however late the judge writes them down. */
export function cardsSeen({ board, rules, seats, roles }: State, viewer: Viewer): State["roles"] {
  const table = { ...initialState, board, rules, seats };
  const holdings = Object.entries(roles).flatMap(([seat, role]) => {
    return role ? [{ seat: Number(seat), role }] : [];
  });
  const seen = view({ type: "dealt", holdings }, table, viewer);
  return seen ? evolve(table, seen).roles : {};
}
