import type { Player } from "../club.ts";

// Types only, so that pages may import it.

/** `GET /players/:player` */
export interface PlayerProfile extends Player {
  readonly erased: boolean;
  readonly aliases: readonly Player[];
  /** Those who were merged into this player. Only a `direct` merge can be undone. */
  readonly merged: readonly (Player & { readonly direct: boolean })[];
  /** Whether a member is linked to this player. */
  readonly claimed: boolean;
}

/** `GET /players/:player/merges/:absorbed`. All is the absorbed player's, unless it says both. */
export interface MergePreview {
  readonly matches: number;
  readonly penalties: number;
  /** The name of the linked member. */
  readonly member: string | null;
  /** Whether they have a player link, which will open the survivor's page. */
  readonly link: boolean;
  /** Where they are in `otherTeam` and the survivor is not. `team` is the survivor's afterwards. */
  readonly rosters: readonly { season: string; team: string | null; otherTeam: string }[];
  /** Matches of either that count for `team`, where the joined roster says `rosterTeam`. */
  readonly teamMatches: readonly {
    season: string;
    matches: number;
    team: string | null;
    rosterTeam: string | null;
  }[];
  /** Those that both are entered in. The survivor's entry and group stand. */
  readonly stages: readonly { season: string; stage: string | null }[];
  /** The dates of the match days at which both are checked in. */
  readonly days: readonly string[];
}

export interface PlayerClaim {
  /** The member's account. */
  readonly member: { readonly id: string; readonly name: string };
  readonly player: Player;
}

/** `GET /claims`. The oldest first. */
export interface ClaimList {
  readonly claims: readonly PlayerClaim[];
}
