export const clubRoles = ["owner", "judge", "member"] as const;
export type ClubRole = (typeof clubRoles)[number];

export const visibilities = ["private", "public"] as const;
export type Visibility = (typeof visibilities)[number];

export interface Club {
  readonly id: string;
  readonly slug: string;
  readonly name: string;
  readonly visibility: Visibility;
  /** Whether its matches are simulated. */
  readonly demo: boolean;
}

export const clubColumns = ["id", "slug", "name", "visibility", "demo"] as const;

export interface Account {
  readonly id: string;
  /** Null until the first owner's link has claimed the account. */
  readonly username: string | null;
  readonly name: string;
}

export const accountColumns = ["accounts.id", "accounts.username", "accounts.name"] as const;

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** An owner may do all that a judge may, and a judge all that a member may. */
export function isAtLeast(role: ClubRole | null, least: ClubRole): boolean {
  return role !== null && clubRoles.indexOf(role) <= clubRoles.indexOf(least);
}
