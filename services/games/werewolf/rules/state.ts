import type { Seat } from "../../../engine/contract.ts";
import type { Text } from "../../../engine/text.ts";
import type { News } from "../roles/call.ts";
import type { CustomRule } from "../roles/custom-rule.ts";
import type { Finding, Group, RoleId, Side } from "../roles/role.ts";
import type { SkillId } from "../roles/skill.ts";
import { defaultRules, type HouseRules } from "./house-rules.ts";
import type { Interlude, Poll, RoundStage, SpeakingDirection } from "./stage.ts";

/** All the cards of one role on a board. */
export interface Card {
  readonly role: RoleId;
  readonly group: Group;
  readonly count: number;
  /** What a custom role does, if the club has said. */
  readonly rule?: CustomRule;
}

/** The spare cards are among them. */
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
  | "dance"
  | "trade"
  | "hunt"
  | "bite"
  | "gaze"
  | "reflect"
  | "accused"
  | "lover"
  | "dq"
  | "ruling"
  | "hidden";

export interface Fate {
  readonly seat: Seat;
  readonly cause: Cause;
}

export interface Dying extends Fate {
  readonly time: "night" | "day";
}

export interface Death extends Dying {
  readonly round: number;
  /** It was the night's, and was put off until the seat had spoken. */
  readonly delayed?: true;
}

/** What a seat has become, apart from the card that it was dealt. */
export interface SeatStatus {
  /** The card that it now is, in every way. */
  readonly card?: Card;
  /** A card whose skill it has for one round, and as which it checks. */
  readonly borrowed?: InRound<{ readonly role: RoleId }>;
  readonly group?: Group;
  /** Its skills do nothing and its checks are reversed, though it is never told. */
  readonly powerless?: true;
  /** Once every other wolf is out, it has the knife in place of its own skill. It may explode. */
  readonly heir?: true;
}

export interface Change {
  readonly seat: Seat;
  /** The skill or role that brought it. */
  readonly by: string;
  readonly status: SeatStatus;
  /** Those who know of it. */
  readonly seenBy: readonly Seat[];
}

/** A use of a skill. `seats` are those who woke for it: the whole living pack, for the knife. */
export interface Act {
  readonly skill: SkillId;
  readonly seats: readonly Seat[];
  /** The seat named. Of several it is the first, and where none is named it is the user's own. */
  readonly target: Seat;
  /** The seats named, for a skill that does not name exactly one. */
  readonly targets?: readonly Seat[];
  /** The card named. */
  readonly card?: RoleId;
  /** What they were shown, which is not always the truth. */
  readonly finding: Finding | null;
  /** The card, where the skill shows one. */
  readonly role?: RoleId;
  /** The answer, where the skill asks a question. */
  readonly answer?: boolean;
}

/** An act that did not land where it was aimed. Its user is not told. */
export interface Diversion {
  readonly skill: SkillId;
  readonly named: Seat;
  /** Null if it failed. */
  readonly hit: Seat | null;
  /** The skill that did it, or else `blocked` or `powerless`. */
  readonly by: string;
}

/** What a dawn announces on a role's account: some seats, or just yes or no. */
export interface Notice {
  readonly role: RoleId;
  readonly holds: boolean;
  readonly seats: readonly Seat[];
}

/** The use of a day skill. */
export interface Declaration {
  readonly skill: string;
  readonly seat: Seat;
  readonly target?: Seat;
}

/** What may not be done for the rest of a day. A seat barred from `words` still gestures. */
export type Bar =
  | { readonly from: "speech" | "words" | "ballot"; readonly seat: Seat }
  | { readonly from: "explosion" };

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
  /** Only in the state, once a day skill has made it void. */
  readonly voided?: true;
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

/** A null `to` tears the badge. `from` is null if nobody had it. */
export interface Handover {
  readonly from: Seat | null;
  readonly to: Seat | null;
  readonly ruled: boolean;
  /** A day skill took it, or it was lost by rule. */
  readonly forced?: true;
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
  /** The seats that had been made a side of their own, if any, whoever won. */
  readonly thirdSide?: readonly Seat[];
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

export type Tallied = "acts" | "votes" | "shots" | "declarations";

export type InRound<Happening> = Happening & { readonly round: number };

/** The judge's state is the truth. Any other viewer's has the same shape, with gaps. */
export interface State {
  readonly board: Board;
  readonly rules: HouseRules;
  readonly seats: number;
  /** The cards known so far, as they were dealt. */
  readonly roles: Readonly<Partial<Record<Seat, RoleId>>>;
  /** The cards that were not dealt. Empty until they are known. */
  readonly spare: readonly RoleId[];
  /** Where roles are entered as they wake: the spare ones that night 1 has still to call. */
  readonly uncalled: readonly RoleId[];
  readonly statuses: Readonly<Partial<Record<Seat, SeatStatus>>>;
  /** `after` is how many of each had come before it, for the figures. */
  readonly changes: readonly InRound<
    Change & { readonly after: Readonly<Record<Tallied, number>> }
  >[];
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
  /** The night's deaths that wait until the seat has spoken. They count as alive. */
  readonly delayed: readonly Fate[];
  /** What this dawn has still to announce, beside its deaths. */
  readonly unannounced: readonly Notice[];
  readonly notices: readonly InRound<Notice>[];
  /** The night's fates of those who died by day before these were announced. */
  readonly overtaken: readonly Fate[];
  /** Those whose deaths the interlude is about. */
  readonly fallen: readonly Seat[];
  readonly flipped: readonly Seat[];
  /** Those who were shown and stayed, when exiled or accused. One who `lingers` leaves at dawn. */
  readonly stays: readonly InRound<{ readonly seat: Seat; readonly lingers: boolean }>[];
  /** One of these that is not out is a zombie (僵尸牌). */
  readonly disqualified: readonly Seat[];
  /** Those whose cards the whole table has seen. */
  readonly shown: readonly Seat[];
  readonly sheriff: Seat | null;
  readonly election: Election;
  /** The direction of each day's speeches so far; null where none was recorded. */
  readonly directions: readonly (SpeakingDirection | null)[];
  readonly acts: readonly InRound<Act>[];
  /** The calls, by id, at which a skill could have been used and was not. */
  readonly passes: readonly InRound<{ readonly call: string }>[];
  readonly diversions: readonly InRound<Diversion>[];
  readonly declarations: readonly InRound<Declaration>[];
  readonly bars: readonly InRound<Bar>[];
  /** The rounds in which the sheriff called several seats (归PK). */
  readonly pkDays: readonly number[];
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
  spare: [],
  uncalled: [],
  statuses: {},
  changes: [],
  round: 0,
  stage: { name: "set-up" },
  interlude: null,
  news: [],
  told: [],
  deaths: [],
  doomed: null,
  delayed: [],
  unannounced: [],
  notices: [],
  overtaken: [],
  fallen: [],
  flipped: [],
  stays: [],
  disqualified: [],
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
  passes: [],
  diversions: [],
  declarations: [],
  bars: [],
  pkDays: [],
  votes: [],
  exileDays: [],
  shots: [],
  duels: [],
  takes: [],
  handovers: [],
  claims: [],
  ending: null,
};
