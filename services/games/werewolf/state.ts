import type { Seat } from "../contract.ts";
import type { Text } from "../text.ts";
import type { Finding, Group, News, RoleId, Side, SkillId } from "./roles/role.ts";
import { defaultRules, type Rules } from "./rules.ts";
import type { Direction, Interlude, Poll, Stage } from "./stage.ts";

/** All the cards of one role on a board. */
export interface Card {
  readonly role: RoleId;
  readonly group: Group;
  readonly count: number;
}

export type Board = readonly Card[];

export interface Holding {
  readonly seat: Seat;
  readonly role: RoleId;
}

/** `hidden` is how a night's death looks to all but the judge. */
export type Cause = "knife" | "poison" | "exile" | "shot" | "explode" | "ruling" | "hidden";

export interface Fate {
  readonly seat: Seat;
  readonly cause: Cause;
}

export interface Death extends Fate {
  readonly round: number;
  readonly time: "night" | "day";
}

/** A use of a skill. `seats` are those who woke for it: the whole living pack, for the knife. */
export interface Act {
  readonly skill: SkillId;
  readonly seats: readonly Seat[];
  readonly target: Seat;
  readonly finding: Finding | null;
}

export interface Ballot {
  readonly voter: Seat;
  /** Null abstains. */
  readonly target: Seat | null;
  readonly weight: number;
}

export interface Vote {
  readonly poll: Poll;
  readonly runoff: boolean;
  readonly ballots: readonly Ballot[];
}

export type NoBadgeReason =
  "no-candidate" | "no-voter" | "abstained" | "tie" | "explosion" | "ruling";
export type NoExileReason = "abstained" | "tie" | "ruling";

export interface Election {
  /** `open` from the moment that players stand, through any postponement. */
  readonly status: "due" | "open" | "closed";
  /** All who stood (上警), those who withdrew included. */
  readonly candidates: readonly Seat[];
  readonly withdrawn: readonly Seat[];
  readonly explosions: number;
  readonly elected: Seat | null;
  readonly lost: NoBadgeReason | null;
}

/** A null `to` tears the badge. `from` is null only in a ruling. */
export interface Handover {
  readonly from: Seat | null;
  readonly to: Seat | null;
  readonly ruled: boolean;
}

/** What a player said, true or not: a role, a check, the next checks, 站边, or 归票. */
export type Claim = { readonly seat: Seat } & (
  | { readonly kind: "role"; readonly role: RoleId }
  | { readonly kind: "check"; readonly target: Seat; readonly finding: Finding }
  | { readonly kind: "plan"; readonly targets: readonly Seat[] }
  | { readonly kind: "side"; readonly target: Seat }
  | { readonly kind: "call"; readonly target: Seat }
);

export type Winner = Side | "other";

export interface Ending {
  readonly winner: Winner;
  readonly winners: readonly Seat[];
  /** Why the judge called it. Null if the rules decided. */
  readonly called: Text | null;
}

export type InRound<Happening> = Happening & { readonly round: number };

/** The judge's state is the truth. Any other viewer's has the same shape, with gaps. */
export interface State {
  readonly board: Board;
  readonly rules: Rules;
  readonly seats: number;
  /** The cards known so far. */
  readonly roles: Readonly<Partial<Record<Seat, RoleId>>>;
  /** 0 before the first night. */
  readonly round: number;
  readonly stage: Stage;
  /** What follows a death. The stage waits for it. */
  readonly interlude: Interlude | null;
  /** What the role that is awake has been shown. */
  readonly news: readonly { readonly seat: Seat; readonly news: News }[];
  /** Those that have been announced, in that order. */
  readonly deaths: readonly Death[];
  /** The night's deaths, from dawn until they are announced; otherwise null. */
  readonly doomed: readonly Fate[] | null;
  /** Those whose deaths the interlude is about. */
  readonly fallen: readonly Seat[];
  readonly flipped: readonly Seat[];
  readonly sheriff: Seat | null;
  readonly election: Election;
  /** The direction of each day's speeches so far; null where none was recorded. */
  readonly directions: readonly (Direction | null)[];
  readonly acts: readonly InRound<Act>[];
  readonly votes: readonly InRound<Vote>[];
  readonly shots: readonly InRound<{ readonly seat: Seat; readonly target: Seat }>[];
  readonly handovers: readonly InRound<Handover>[];
  readonly claims: readonly InRound<Claim>[];
  readonly ending: Ending | null;
}

export const initialState: State = {
  board: [],
  rules: defaultRules,
  seats: 0,
  roles: {},
  round: 0,
  stage: { name: "set-up" },
  interlude: null,
  news: [],
  deaths: [],
  doomed: null,
  fallen: [],
  flipped: [],
  sheriff: null,
  election: {
    status: "due",
    candidates: [],
    withdrawn: [],
    explosions: 0,
    elected: null,
    lost: null,
  },
  directions: [],
  acts: [],
  votes: [],
  shots: [],
  handovers: [],
  claims: [],
  ending: null,
};
