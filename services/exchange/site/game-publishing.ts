import type { Typed } from "../../engine/contract.ts";
import type { Text } from "../../engine/text.ts";

/** A published replay has every fact and no typed words, unless its game says otherwise here. */
export interface GamePublishing {
  /** The words in this fact that were said to the whole table. */
  spokenIn(fact: Typed): readonly Text[];
  /** Whether it is only private talk, on which no later fact depends. */
  isPrivateTalk(fact: Typed): boolean;
}
