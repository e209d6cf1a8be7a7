import type { Seat } from "../../../engine/contract.ts";
import type { Text } from "../../../engine/text.ts";
import type { CustomRule } from "../roles/custom-rule.ts";
import type { Finding, Group, RoleId } from "../roles/role.ts";
import type { SkillId } from "../roles/skill.ts";
import type { HouseRules } from "./house-rules.ts";
import type { SpeakingDirection } from "./stage.ts";
import type { Claim, Holding, Winner } from "./state.ts";

/** Only a custom role needs its `group`, or has a `rule`. */
export interface CardChoice {
  readonly role: RoleId;
  readonly group?: Group;
  readonly count: number;
  readonly rule?: CustomRule;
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
  /** The spare cards, which the judge must enter before a night that asks for the others. */
  | { readonly type: "set-aside"; readonly cards: readonly RoleId[] }
  /** With no cards entered yet, night 1 asks for each role as it opens its eyes. */
  | { readonly type: "nightfall" }
  | { readonly type: "identify"; readonly holdings: readonly Holding[] }
  /** It names what its skill does: a seat, several, a card or nothing. */
  | {
      readonly type: "act";
      readonly skill: SkillId;
      readonly target?: Seat;
      readonly targets?: readonly Seat[];
      readonly card?: RoleId;
      /** What the judge showed, in place of the answer that the rules give. */
      readonly shown?: {
        readonly finding?: Finding;
        readonly role?: RoleId;
        readonly answer?: boolean;
      };
    }
  /** For a pack that points at different seats. `lot` settles a tie; the dice do without it. */
  | { readonly type: "pack-picks"; readonly picks: SeatChoices; readonly lot?: Seat | null }
  /**
   * Ends a call with no skill used, an aftermath with no shot, or the pause in which ballots could be
   * made void. `attempt` is a seat that the pack chose and the rules write as no kill.
   */
  | { readonly type: "pass"; readonly attempt?: Seat }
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
  /** Shows a card, to use its day skill. */
  | {
      readonly type: "declare";
      readonly skill: string;
      readonly seat: Seat;
      readonly target?: Seat;
    }
  /** Whether the seat that began the debate had over half of the secret vote. */
  | { readonly type: "settle-debate"; readonly won: boolean }
  /** The sheriff calls several seats (归PK). */
  | { readonly type: "call-pk" }
  | { readonly type: "disqualify"; readonly seats: readonly Seat[] }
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
