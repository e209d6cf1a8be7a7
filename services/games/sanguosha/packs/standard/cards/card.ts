import type { Seat } from "../../../../../engine/contract.ts";
import type { Wording } from "../../../../../engine/wording.ts";
import type { Ability, Use } from "../../../rules/ability.ts";
import type { Targets } from "../../../rules/choice.ts";
import type { CardId, CardName } from "../../../rules/deck.ts";
import type { Flow, Play } from "../../../rules/flows/play.ts";
import type { State } from "../../../rules/state.ts";

export type Slot = "weapon" | "armour" | "defensive-mount" | "offensive-mount";

export interface CardRule {
  readonly id: CardName;
  readonly kind: "basic" | "trick" | "delayed" | "equipment";
  readonly name: Wording;
  readonly text: Wording;
  /** The ways to aim it in the Play phase. With none, it cannot be used now; without this, ever. */
  aims?(state: State, user: Seat, isLastCard: boolean): readonly Targets[];
  /** Its targets, where the user names none. */
  targetsOf?(state: State, use: Use): readonly Seat[];
  /** For a card that asks nobody anything. Any other has an `effect`. */
  apply?(play: Play, use: Use): void;
  effect?(play: Play, use: Use): Flow;
  /** What a delayed trick does in its holder's Judgement phase, once it is on the table. */
  onJudgementPhase?(play: Play, seat: Seat, card: CardId, cancelled: boolean): Flow;
  readonly slot?: Slot;
  readonly ability?: Ability;
}
