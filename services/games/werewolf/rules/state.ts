import type { Seat } from "../../../engine/contract.ts";
import type { Text } from "../../../engine/text.ts";
import type { Finding, Group, News, RoleId, Side, SkillId } from "../roles/role.ts";
import { defaultRules, type HouseRules } from "./house-rules.ts";
import type { Interlude, Poll, RoundStage, SpeakingDirection } from "./stage.ts";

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
export type Cause =
  | "knife"
  | "poison"
  | "exile"
  | "shot"
  | "explode"
  | "taken"
  | "duel"
  | "charm"
  | "dream"
  | "ruling"
  | "hidden";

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
  /** What they were shown, which is not always the truth. */
  readonly finding: Finding | null;
  /** The card, where the skill shows one. */
  readonly role?: RoleId;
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
  /** Seats that have one more vote against them, which nobody cast. */
  readonly extra?: readonly Seat[];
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

/** A shot, a duel, or an explosion that takes a seat along. */
export interface Attack {
  readonly seat: Seat;
  readonly target: Seat;
}

export interface SeatNews {
  readonly seat: Seat;
  readonly news: News;
}

export type InRound<Happening> = Happening & { readonly round: number };

/** The judge's state is the truth. Any other viewer's has the same shape, with gaps. */
export interface State {
  readonly board: Board;
  readonly rules: HouseRules;
  readonly seats: number;
  /** The cards known so far. */
  readonly roles: Readonly<Partial<Record<Seat, RoleId>>>;
  /** 0 before the first night. */
  readonly round: number;
  readonly stage: RoundStage;
  /** What follows a death. The stage waits for it. */
  readonly interlude: Interlude | null;
  /** What the role that is awake has been shown. */
  readonly news: readonly SeatNews[];
  /** All that has ever been shown in that way. */
  readonly told: readonly InRound<SeatNews>[];
  /** Those that have been announced, in that order. */
  readonly deaths: readonly Death[];
  /** The night's deaths, from dawn until they are announced; otherwise null. */
  readonly doomed: readonly Fate[] | null;
  /** The night's fates of those who died by day before these were announced. */
  readonly overtaken: readonly Fate[];
  /** Those whose deaths the interlude is about. */
  readonly fallen: readonly Seat[];
  readonly flipped: readonly Seat[];
  /** Those whose cards the whole table has seen. */
  readonly shown: readonly Seat[];
  readonly sheriff: Seat | null;
  readonly election: Election;
  /** The direction of each day's speeches so far; null where none was recorded. */
  readonly directions: readonly (SpeakingDirection | null)[];
  readonly acts: readonly InRound<Act>[];
  readonly votes: readonly InRound<Vote>[];
  /** The rounds that came to an exile vote, with ballots or by ruling. */
  readonly exileDays: readonly number[];
  readonly shots: readonly InRound<Attack>[];
  readonly duels: readonly InRound<Attack>[];
  readonly takes: readonly InRound<Attack>[];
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
  told: [],
  deaths: [],
  doomed: null,
  overtaken: [],
  fallen: [],
  flipped: [],
  shown: [],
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
  exileDays: [],
  shots: [],
  duels: [],
  takes: [],
  handovers: [],
  claims: [],
  ending: null,
};
