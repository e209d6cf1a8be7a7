import type { Seat } from "../../../engine/contract.ts";
import type { Text } from "../../../engine/text.ts";
import type { News, RoleId } from "../roles/role.ts";
import type { HouseRules } from "./house-rules.ts";
import type { Interlude, RoundStage, SpeakingDirection, SpeechTopic } from "./stage.ts";
import type {
  Act,
  Board,
  Claim,
  Ending,
  Fate,
  Handover,
  Holding,
  NoBadgeReason,
  NoExileReason,
  Vote,
} from "./state.ts";

type RulingSubject = "night" | "vote" | "put-out" | "badge";

export interface PackPick {
  readonly seat: Seat;
  readonly target: Seat | null;
}

/** These are stored, and must fold the same way for ever: add to them, and change none. */
export type Fact =
  | { readonly type: "board-set"; readonly board: Board; readonly rules: HouseRules }
  | { readonly type: "dealt"; readonly holdings: readonly Holding[] }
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
    }
  | { readonly type: "acted"; readonly act: Act }
  /** The living holders of a role with a skill used none. */
  | {
      readonly type: "passed";
      readonly role: RoleId;
      readonly seats: readonly Seat[];
      readonly blocked?: true;
    }
  | { readonly type: "day-broke"; readonly doomed: readonly Fate[] }
  /** For a night, this is the announcement; no fates means a peaceful night (平安夜). */
  | { readonly type: "died"; readonly time: "night" | "day"; readonly fates: readonly Fate[] }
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
  | { readonly type: "tied"; readonly seats: readonly Seat[] }
  | { readonly type: "no-exile"; readonly why: NoExileReason }
  | { readonly type: "flipped"; readonly seat: Seat; readonly role: RoleId }
  | { readonly type: "shot"; readonly seat: Seat; readonly role: RoleId; readonly target: Seat }
  | { readonly type: "duelled"; readonly seat: Seat; readonly role: RoleId; readonly target: Seat }
  /** Follows an explosion that takes a seat along. */
  | { readonly type: "took"; readonly seat: Seat; readonly role: RoleId; readonly target: Seat }
  | { readonly type: "badge-moved"; readonly handover: Handover }
  | { readonly type: "claimed"; readonly claim: Claim }
  /** Comes just before what was ruled. Until the match is over, only the judge has the reason. */
  | { readonly type: "ruled"; readonly subject: RulingSubject; readonly reason: Text | null }
  | { readonly type: "ended"; readonly ending: Ending; readonly holdings: readonly Holding[] };

export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;
