import { emptyFeed, extendFeed } from "../../services/engine/history/feed.ts";

/** What a viewer has been sent after these events. */
export function foldFeed(game, events, viewer) {
  return events.reduce((feed, event) => extendFeed(game, feed, event), emptyFeed(game, viewer));
}
