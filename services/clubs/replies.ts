import type { Account, Club, ClubRole, Player } from "./club.ts";

export type ClubSummary = Omit<Club, "id">;

export interface Me {
  readonly account: Account | null;
  readonly clubs: (ClubSummary & { readonly role: ClubRole })[];
}

/** A club, and what the caller is to it. */
export interface ClubView extends ClubSummary {
  readonly role: ClubRole | null;
  /** The player that the caller's account is linked to. */
  readonly playerId: string | null;
  /** The player whose link the caller holds. */
  readonly keyPlayerId: string | null;
}

export interface FoundPlayer extends Player {
  /** The other name of theirs that the search found, if not their own. */
  readonly alias?: string;
}

export interface Member {
  /** The account's id. */
  readonly id: string;
  readonly username: string | null;
  readonly name: string;
  readonly role: ClubRole;
  readonly player: Player | null;
}

export interface Invitation {
  readonly id: string;
  readonly role: ClubRole;
  readonly uses: number;
  readonly maxUses: number;
  readonly expiresAt: string;
}

export interface InvitationPreview {
  readonly club: Pick<Club, "slug" | "name">;
  readonly role: ClubRole;
}

export interface ApiToken {
  readonly id: string;
  readonly name: string;
  readonly accountName: string;
  readonly createdAt: string;
}

/** A link with a secret in it. Only its hash is kept, so it is given out once. */
export interface SecretLink {
  readonly path: string;
}
