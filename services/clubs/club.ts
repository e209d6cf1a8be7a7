import type { ClubSummary } from "./replies.ts";

export const clubRoles = ["owner", "judge", "member"] as const;
export type ClubRole = (typeof clubRoles)[number];

export const visibilities = ["private", "public"] as const;
export type Visibility = (typeof visibilities)[number];

export interface Club extends ClubSummary {
  readonly id: string;
}

export const clubColumns = ["id", "slug", "name", "visibility", "demo"] as const;
export const accountColumns = ["accounts.id", "accounts.username", "accounts.name"] as const;

/** An owner may do all that a judge may, and a judge all that a member may. */
export function isAtLeast(role: ClubRole | null, least: ClubRole): boolean {
  return role !== null && clubRoles.indexOf(role) <= clubRoles.indexOf(least);
}
