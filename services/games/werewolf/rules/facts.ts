import type { Seat } from "../../../engine/contract.ts";
import type { Text } from "../../../engine/text.ts";
import type { News } from "../roles/call.ts";
import type { RoleId } from "../roles/role.ts";
import type { HouseRules } from "./house-rules.ts";
import type { Interlude, RoundStage, SpeakingDirection, SpeechTopic } from "./stage.ts";
import type {
  Act,
  Bar,
  Board,
  Change,
  Claim,
  Declaration,
  Diversion,
  Ending,
  Fate,
  Handover,
  Holding,
  NoBadgeReason,
  NoExileReason,
  Notice,
  State,
  Vote,
} from "./state.ts";

type RulingSubject = "night" | "vote" | "put-out" | "badge";

export interface PackPick {
  readonly seat: Seat;
  readonly target: Seat | null;
}

/** These are stored, and must fold the same way for ever: add to them, and change none. */
export type Fact =
  /** `spare` of the cards are not dealt. A switch that is left out has its default. */
  | {
      readonly type: "board-set";
      readonly board: Board;
      readonly rules: Partial<HouseRules>;
      readonly spare?: number;
    }
  | {
      readonly type: "dealt";
      readonly holdings: readonly Holding[];
      readonly spare?: readonly RoleId[];
    }
  | { readonly type: "moved-on"; readonly stage: RoundStage }
  | { readonly type: "paused"; readonly interlude: Interlude }
  | { readonly type: "resumed" }
  | { readonly type: "night-fell"; readonly round: number }
  | { readonly type: "told"; readonly seat: Seat; readonly news: News }
  | {
      readonly type: "pack-picked";
      readonly seats: readonly Seat[];
      readonly picks: readonly PackPick[];
    }
  | {
      readonly type: "whispered";
      readonly seat: Seat;
      readonly seats: readonly Seat[];
      readonly words: Text;
      /** The call at which it was said, if not to the pack. */
      readonly meeting?: { readonly role: RoleId; readonly part: string };
    }
  /** `hit` is where a check landed, if elsewhere. Its user is not told that, nor of an overruling. */
  | { readonly type: "acted"; readonly act: Act; readonly hit?: Seat; readonly overruled?: true }
  | { readonly type: "changed"; readonly change: Change }
  /** The living holders of a role with a skill used none. */
  | {
      readonly type: "passed";
      readonly role: RoleId;
      readonly seats: readonly Seat[];
      readonly part?: string;
      readonly blocked?: true;
      /** The rules gave the pack no knife that night, so it declined nothing. */
      readonly knifeless?: true;
      /** A knife that the rules write as no kill. Those who chose it are shown it as made. */
      readonly attempt?: Act;
    }
  | {
      readonly type: "day-broke";
      readonly doomed: readonly Fate[];
      readonly delayed?: readonly Fate[];
      readonly diversions?: readonly Diversion[];
      readonly notices?: readonly Notice[];
    }
  | { readonly type: "announced"; readonly notice: Notice }
  /** For a night, this is the announcement; no fates means a peaceful night (平安夜). */
  | {
      readonly type: "died";
      readonly time: "night" | "day";
      readonly fates: readonly Fate[];
      readonly delayed?: true;
    }
  | { readonly type: "disqualified"; readonly seat: Seat; readonly stays: boolean }
  | { readonly type: "stood"; readonly seats: readonly Seat[] }
  | { readonly type: "withdrew"; readonly seat: Seat }
  | { readonly type: "election-postponed" }
  | { readonly type: "elected"; readonly seat: Seat }
  | { readonly type: "no-badge"; readonly why: NoBadgeReason }
  | {
      readonly type: "ordered";
      readonly order: readonly Seat[];
      readonly direction: SpeakingDirection;
    }
  | {
      readonly type: "spoke";
      readonly seat: Seat;
      readonly topic: SpeechTopic;
      readonly speech: Text | null;
      readonly seconds: number | null;
    }
  | { readonly type: "voted"; readonly vote: Vote }
  | { readonly type: "called-pk"; readonly seat: Seat }
  | { readonly type: "vote-voided" }
  | { readonly type: "exile-moved"; readonly named: Seat; readonly hit: Seat; readonly by: RoleId }
  | { readonly type: "tied"; readonly seats: readonly Seat[] }
  | { readonly type: "no-exile"; readonly why: NoExileReason }
  | { readonly type: "flipped"; readonly seat: Seat; readonly role: RoleId }
  /** The whole table sees a card. */
  | { readonly type: "revealed"; readonly seat: Seat; readonly role: RoleId }
  | {
      readonly type: "stayed";
      readonly seat: Seat;
      readonly role: RoleId;
      readonly lingers: boolean;
    }
  | { readonly type: "declared"; readonly role: RoleId; readonly use: Declaration }
  | { readonly type: "debated"; readonly seat: Seat; readonly target: Seat; readonly won: boolean }
  | { readonly type: "barred"; readonly bar: Bar }
  | {
      readonly type: "shot";
      readonly seat: Seat;
      readonly role: RoleId;
      readonly target: Seat;
      readonly missed?: true;
    }
  | { readonly type: "duelled"; readonly seat: Seat; readonly role: RoleId; readonly target: Seat }
  /** Follows an explosion that takes a seat along. */
  | { readonly type: "took"; readonly seat: Seat; readonly role: RoleId; readonly target: Seat }
  | { readonly type: "badge-moved"; readonly handover: Handover }
  | { readonly type: "claimed"; readonly claim: Claim }
  /** Comes just before what was ruled. Until the match is over, only the judge has the reason. */
  | { readonly type: "ruled"; readonly subject: RulingSubject; readonly reason: Text | null }
  | {
      readonly type: "ended";
      readonly ending: Ending;
      readonly holdings: readonly Holding[];
      readonly spare?: readonly RoleId[];
      /** What seats had become, where any had. */
      readonly statuses?: State["statuses"];
    };

export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;
