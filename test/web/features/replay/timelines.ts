import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { sentencesOf } from "../../../../web/games/werewolf/replay/timeline/frame-content.ts";
import { timelineOf } from "../../../../web/games/werewolf/replay/timeline/timeline.ts";
import { played } from "../../../games/werewolf/support/friday.ts";
import { foldFeed } from "../../../support/feed.ts";
import { wholeMatch } from "../../../support/matches.ts";

/** These commands as the page would tell them: in full, unspoiled, and to a spectator. */
export function timelinesOf(commands?: readonly object[]) {
  const { events, texts } = wholeMatch(played({ id: "judge" }, commands));
  const reply = { view: "full", events, texts };
  const { items } = foldFeed(werewolf, events, "spectator");
  return {
    events,
    texts,
    full: timelineOf(reply, "judge"),
    unspoiled: timelineOf(reply, "spectator"),
    spectated: timelineOf({ view: "spectator", items, texts }, "judge"),
  };
}

/** Each frame, in English. */
export function told({ frames, texts }) {
  return frames.map(({ facts }) => {
    return sentencesOf(facts, texts)
      .map(({ en }) => en)
      .join(" ");
  });
}
