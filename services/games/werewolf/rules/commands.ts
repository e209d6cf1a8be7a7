import type { Seat } from "../../../engine/contract.ts";
import type { Text } from "../../../engine/text.ts";
import type { Group, RoleId, SkillId } from "../roles/role.ts";
import type { HouseRules } from "./house-rules.ts";
import type { SpeakingDirection } from "./stage.ts";
import type { Claim, Holding, Winner } from "./state.ts";

/** Only a custom role needs its `group`. */
export interface CardChoice {
  readonly role: RoleId;
  readonly group?: Group;
  readonly count: number;
}

/** From a seat, as a key, to its choice. Null chooses nobody. */
export type SeatChoices = Readonly<Record<string, Seat | null>>;

export type Command =
  | {
      readonly type: "set-up";
      readonly board: readonly CardChoice[];
      readonly rules: Partial<HouseRules>;
    }
  | { readonly type: "deal" }
  /** Every seat's role, from seat 1. */
  | { readonly type: "assign"; readonly roles: readonly RoleId[] }
  /** With no cards entered yet, night 1 asks for each role as it opens its eyes. */
  | { readonly type: "nightfall" }
  | { readonly type: "identify"; readonly holdings: readonly Holding[] }
  | { readonly type: "act"; readonly skill: SkillId; readonly target: Seat }
  /** For a pack that points at different seats. `lot` settles a tie; the dice do without it. */
  | { readonly type: "pack-picks"; readonly picks: SeatChoices; readonly lot?: Seat | null }
  /** Ends a role's call with no skill used, or an aftermath with no shot. */
  | { readonly type: "pass" }
  /** A line in the pack's own channel, at night. */
  | { readonly type: "whisper"; readonly seat: Seat; readonly words: Text }
  | {
      readonly type: "dawn";
      readonly ruling?: { readonly deaths: readonly Seat[]; readonly reason: Text };
    }
  | { readonly type: "stand"; readonly seats: readonly Seat[] }
  | { readonly type: "withdraw"; readonly seat: Seat }
  | { readonly type: "order"; readonly first: Seat; readonly direction: SpeakingDirection }
  /** Gives a seat the floor, in its turn or out of it. */
  | {
      readonly type: "speak";
      readonly seat: Seat;
      readonly speech?: Text;
      readonly seconds?: number;
    }
  | { readonly type: "close-speeches" }
  /** A voter left out abstains. Only a ruling may come without ballots. */
  | {
      readonly type: "vote";
      readonly ballots: SeatChoices | null;
      readonly ruling?: { readonly seat: Seat | null; readonly reason: Text };
    }
  | { readonly type: "explode"; readonly seat: Seat; readonly take?: Seat }
  | { readonly type: "duel"; readonly seat: Seat; readonly target: Seat }
  | { readonly type: "shoot"; readonly seat: Seat; readonly target: Seat }
  /** Null tears it. */
  | { readonly type: "pass-badge"; readonly to: Seat | null }
  | { readonly type: "claim"; readonly claim: Claim }
  | { readonly type: "put-out"; readonly seats: readonly Seat[]; readonly reason: Text }
  | { readonly type: "move-badge"; readonly to: Seat | null; readonly reason: Text }
  /** `winners` goes with the winner `other`, and only with it. */
  | {
      readonly type: "call-result";
      readonly winner: Winner;
      readonly winners?: readonly Seat[];
      readonly reason: Text;
    };

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
