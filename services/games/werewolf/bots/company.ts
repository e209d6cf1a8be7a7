import type { Seat } from "../../../engine/contract.ts";
import type { RoleId } from "../roles/role.ts";
import type { State } from "../rules/state.ts";

/** Those whom a seat was last shown beside it, at one of a role's calls. */
export function companyAt(state: State, role: RoleId): readonly Seat[] {
  const met = state.told.findLast(({ news }) => news.about === "company" && news.role === role);
  return met?.news.about === "company" ? met.news.seats : [];
}
