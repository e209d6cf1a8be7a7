import type { Texts } from "../../../../services/engine/text.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import { narrate } from "../../../../services/games/sanguosha/words/narration.ts";
import type { RecordedStep } from "./session.ts";

/** What the judge entered, without what followed from it. */
export function narrateStep(
  { facts }: RecordedStep,
  state: State,
  texts: Texts,
): Wording | undefined {
  return (facts[0] && narrate(facts[0], state, texts)) ?? undefined;
}
