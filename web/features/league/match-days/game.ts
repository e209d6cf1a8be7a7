import type { ComponentType } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import type { SetUpProps } from "../../room/game.ts";

/** How a game's tables are set up, for play with cards. */
export interface DayGame {
  readonly usualSetUp: Typed;
  /** The set-up to start from, in a game with leagues. */
  setUpUnder?(regulations: Regulations): Typed;
  readonly SetUpEditor: ComponentType<SetUpProps>;
  seatsOf(setUp: Typed): number;
  faultOf(setUp: Typed): Wording | undefined;
}
