import type { Player } from "../club.ts";

// Types only, so that pages may import it.

/** `GET /players/:player` */
export interface Profile extends Player {
  readonly erased: boolean;
  readonly aliases: readonly Player[];
  /** Those who were merged into this player. Only a `direct` merge can be undone. */
  readonly merged: readonly (Player & { readonly direct: boolean })[];
  /** Whether a member is linked to this player. */
  readonly claimed: boolean;
}

export interface Claim {
  /** The member's account. */
  readonly member: { readonly id: string; readonly name: string };
  readonly player: Player;
}

/** `GET /claims`. The oldest first. */
export interface ClaimList {
  readonly claims: readonly Claim[];
}
