import type { ComponentType } from "react";
import type { Typed } from "../../../services/engine/contract.ts";
import type { Clocks } from "../../../services/engine/live/rules.ts";
import type { Wording } from "../../../services/engine/wording.ts";
import type { Regulations } from "../../../services/league/regulations/replies.ts";

export interface SetUpProps {
  /** The club's slug, where the address does not have it. */
  club?: string;
  setUp: Typed;
  /** The boards to offer first, and the house rules to expect. */
  regulations?: Regulations;
  onChange: (setUp: Typed) => void;
}

export interface FinerClock {
  readonly name: Wording;
  /** What holds while it is not set. */
  readonly unset: Wording;
}

export interface GameClocks {
  readonly usualClocks: Clocks;
  readonly clockNames: Readonly<Record<string, Wording>>;
  /** The game's `optionalClocks`. */
  readonly finerClocks?: Readonly<Record<string, FinerClock>>;
}

/** What a game brings to a room's pages. Its components read the room through `useRoom`. */
export interface RoomGame extends GameClocks {
  readonly usualSetUp: Typed;
  /** The set-up to start from, in a game with leagues. */
  setUpUnder?(regulations: Regulations): Typed;
  setUpFault(setUp: Typed): Wording | null;
  readonly SetUpEditor: ComponentType<SetUpProps>;
  /** The board and the house rules, for those who play. */
  readonly SetUpSummary: ComponentType<{ setUp: Typed }>;
  /** The whole display, while a match is live. */
  readonly Match: ComponentType;
  /** How the latest match ended: its winners, and then its table. `fresh` if this device saw it end. */
  readonly Outcome: ComponentType<{ fresh: boolean }>;
  /** Whether it has votes, whose ballots a room may hide. */
  readonly hasBallots?: true;
  /** Draws nothing: it gives the judge's lines to the room's voice. A game without speeches has none. */
  readonly Announcer?: ComponentType;
}
