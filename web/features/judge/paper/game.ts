import type { Typed } from "../../../../services/engine/contract.ts";
import type { GivenSeat, ResultRules } from "../../../../services/engine/history/result-only.ts";
import type { Wording } from "../../../../services/engine/wording.ts";

/** What a game brings to the form of a result. */
export interface PaperGame {
  readonly rules: ResultRules;
  readonly seats: { readonly least: number; readonly usual: number; readonly most: number };
  /** What a seat holds until it is told otherwise. */
  readonly plainRole: string;
  /** Whether a club may have roles of its own. */
  readonly customRoles: boolean;
  readonly generals?: { list(): readonly string[]; nameOf(general: string): Wording };
  /** The roles of this set-up, which are offered first. */
  cardsOf(setUp: Typed): readonly GivenSeat[];
}
