import type { ComponentType } from "react";
import type { Typed } from "../../../services/engine/contract.ts";
import type { Clocks } from "../../../services/engine/live/rules.ts";
import type { Wording } from "../../../services/engine/wording.ts";

export interface SetUpProps {
  /** The club's slug, where the address does not have it. */
  club?: string;
  setUp: Typed;
  onChange: (setUp: Typed) => void;
}

/** What a game brings to a room's pages. Its components read the room through `useRoom`. */
export interface RoomGame {
  readonly usualSetUp: Typed;
  readonly usualClocks: Clocks;
  readonly clockNames: Readonly<Record<string, Wording>>;
  setUpFault(setUp: Typed): Wording | null;
  readonly SetUpEditor: ComponentType<SetUpProps>;
  /** The board and the house rules, for those who play. */
  readonly SetUpSummary: ComponentType<{ setUp: Typed }>;
  /** The whole display, while a match is live. */
  readonly Match: ComponentType;
  /** How the latest match ended. */
  readonly Outcome: ComponentType;
  /** Whether it has votes, whose ballots a room may hide. */
  readonly hasBallots?: true;
  /** Draws nothing: it gives the judge's lines to the room's voice. A game without speeches has none. */
  readonly Announcer?: ComponentType;
}
