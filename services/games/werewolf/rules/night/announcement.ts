import { roleOf } from "../../roles/index.ts";
import type { Play } from "../play.ts";
import { cardOf } from "../seats.ts";

/** The night's deaths, and whatever else its dawn has to announce. */
export function announceNight(play: Play): void {
  const { doomed, unannounced } = play.state;
  if (doomed) play.add({ type: "died", time: "night", fates: doomed });
  for (const notice of unannounced) {
    play.add({ type: "announced", notice });
    const card = cardOf(play.state, notice.role);
    if (!card || !roleOf(card).notice?.silences) continue;
    for (const seat of notice.seats) play.add({ type: "barred", bar: { from: "words", seat } });
  }
}
