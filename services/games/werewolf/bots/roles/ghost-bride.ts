import type { Seat } from "../../../../engine/contract.ts";
import { lastNamed } from "../../rules/skills/uses.ts";
import type { State } from "../../rules/state.ts";
import { companyAt } from "../company.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** The others of the three, if the seat is one of them. */
function allies(state: State): Seat[] {
  return [...companyAt(state, "ghost-bride"), ...lastNamed(state, "witness")];
}

export const ghostBride: RoleTactics = {
  role: "ghost-bride",
  spares: allies,
  setsApart: ({ state }) => allies(state).length > 0,
};
