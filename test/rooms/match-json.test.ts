import { expect, test } from "vitest";
import { RecordingSimulator } from "../../services/engine/bots/recording-simulator.ts";
import { seededDice } from "../../services/engine/dice.ts";
import { applyEvent, emptyRecord } from "../../services/engine/history/record.ts";
import { turnFor } from "../../services/engine/live/turn.ts";
import { games } from "../../services/games/index.ts";
import { gameAmong } from "../../services/games/server-game.ts";
import { setUpFor } from "../../services/games/werewolf/bots/simulation.ts";
import { Feeds } from "../../services/rooms/feeds.ts";
import { MatchJson } from "../../services/rooms/match-json.ts";
import { foldFeed } from "../support/feed.ts";

const viewers = ["spectator", 1, 2, "judge", 3, 4, 5] as const;

test.each([
  ["werewolf", setUpFor(9)],
  ["sanguosha", { type: "set-up", seats: 5, options: {} }],
])("what a %s table's sockets share leaves each just its own view", (id, setUp) => {
  const { game, bot } = gameAmong(games, id);
  const table = new RecordingSimulator(game, setUp, seededDice(3)).playOut(() => bot);
  const log = table.events.slice(0, 200);
  const feeds = new Feeds(game, table.seats.length);
  let [record, json] = [emptyRecord(game), null];
  for (const event of log) {
    record = applyEvent(game, record, event);
    const match = {
      game,
      events: log.slice(0, record.length),
      feed: { record },
      recentRecords: [],
      texts: {},
    };
    feeds.advance(match);
    json = new MatchJson(match, 7, json);
    for (const viewer of record.live ? viewers : []) {
      const turn = turnFor(game, record.state, record.live, viewer);
      const askings = turn.askings.map((asking) => ({ ...asking, id: `7.${asking.id}` }));
      expect(json.turn(viewer)).toBe(JSON.stringify({ ...turn, askings }));
    }
  }
  for (const viewer of viewers) {
    const { items } = JSON.parse(`{${json.feed(feeds.itemsOf(viewer))}}`);
    expect(items.length).toBeGreaterThan(10);
    expect(items).toEqual(foldFeed(game, log, viewer).items);
  }
});
