import type { State } from "../../../services/games/sanguosha/state.ts";
import { narrate } from "../../../services/games/sanguosha/words/narration.ts";
import type { Texts } from "../../../services/games/text.ts";
import type { Wording } from "../../../services/games/wording.ts";
import type { Played } from "./session.ts";

/** What the judge entered, without what followed from it. */
export function tell({ facts }: Played, state: State, texts: Texts): Wording | undefined {
  return (facts[0] && narrate(facts[0], state, texts)) ?? undefined;
}
