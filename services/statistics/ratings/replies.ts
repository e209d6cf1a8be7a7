import type { Person } from "../../matches/replies.ts";
import type { Paging } from "../replies.ts";

// Types only, so that pages may import it.

/** In points, of which a newcomer has 1500, with its 95% interval. */
export interface Rating {
  readonly rating: number;
  readonly low: number;
  readonly high: number;
  /** The rated matches that it comes from. */
  readonly matches: number;
}

export interface RatingsQuery extends Paging {
  readonly game?: string;
  /** `all`, or one of the game's sides. */
  readonly side: string;
}

/** `GET /ratings`. The highest first. */
export interface RatingList extends Paging {
  readonly players: readonly (Person & Rating & { readonly rank: number })[];
  readonly total: number;
  /** Older matches have changed, and those since are being rated again. */
  readonly updating: boolean;
}

export interface SideRating extends Rating {
  readonly side: string;
  /** Among the `rated` players who have a rating on this side. */
  readonly rank: number;
  readonly rated: number;
}

/** A rating as one match left it. */
export interface RatingPoint extends Rating {
  readonly match: string;
  readonly playedOn: string | null;
  readonly won: boolean;
  readonly change: number;
}

/** `GET /players/:player/ratings` */
export interface PlayerRatings extends Paging {
  /** Over all sides, then on each that they have played. */
  readonly ratings: readonly SideRating[];
  /** Of the side asked for, the latest first. */
  readonly history: readonly RatingPoint[];
  readonly updating: boolean;
}
