import type { GamePublishing } from "../../exchange/site/game-publishing.ts";
import type { Fact } from "./rules/facts.ts";

export const publishing: GamePublishing = {
  spokenIn: (fact: Fact) => (fact.type === "spoke" && fact.speech ? [fact.speech] : []),
  isPrivateTalk: (fact: Fact) => fact.type === "whispered",
};
