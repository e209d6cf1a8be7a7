import { afterEach, expect, test, vi } from "vitest";
import { emptyFeed, speechStart, withMessage } from "../../../../web/features/judge/screen/feed.ts";
import { listen } from "../../../../web/features/judge/screen/listen.ts";
import { screenModelOf } from "../../../../web/games/werewolf/screen/model.ts";
import { standard, table } from "../../../games/werewolf/support/match.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const model = (match) => screenModelOf({ sights: match.seenBy("spectator"), texts: {} });
const news = (match) => model(match).news.flatMap(({ sentences }) => sentences.map(({ en }) => en));
const feed = (n, retracts, ...sights) => {
  return { type: "feed", items: [{ n, retracts, sights }], texts: {} };
};
const clock = { type: "clock", since: "2026-03-06T19:00:00Z", now: "2026-03-06T19:00:20Z" };
const spoke = (seat) => [{ type: "spoke", seat }];

test("an election's ballots stay on the table when the night's deaths follow at once", () => {
  const elected = table(standard).night({ kill: 5 }).stand(1, 9).vote({ 2: 1, 3: 9, 4: 9 });
  expect(model(elected).arrows).toContainEqual({ kind: "ballot", from: 2, to: 1, weight: 1 });
  expect(news(elected).slice(-2)).toEqual([
    "Seat 9 is elected sheriff.",
    "Dead last night: seat 5.",
  ]);
});

test("a night shows nothing of the day before, or of itself", () => {
  const day = table(standard).night().elect(9).exile(1);
  expect(model(day).vote).toMatchObject({ poll: "exile" });
  const night = model(day.night({ kill: 5 }, "seer"));
  expect(night).toMatchObject({ round: 2, time: "night", arrows: [], vote: null, news: [] });
});

test("an undo is taken off the screen, and a new connection starts afresh", () => {
  const heard = (...messages) =>
    messages.reduce((feed, one) => withMessage(feed, one, 0), emptyFeed);
  const two = feed(1, 0, spoke(1), spoke(2));
  expect(heard(two, feed(2, 1, spoke(3))).sights).toEqual([spoke(1), spoke(3)]);
  expect(heard(two, two).sights).toEqual([spoke(1), spoke(2)]);
});

test("a speech is timed by the server's clock, and a claim does not restart it", () => {
  const speaking = withMessage(withMessage(emptyFeed, feed(1, 0, spoke(1)), 0), clock, 50_000);
  expect(speechStart(speaking)).toBe(30_000);
  const claimed = withMessage(speaking, feed(2, 0, [{ type: "claimed" }]), 0);
  expect(speechStart(withMessage(claimed, clock, 90_000))).toBe(30_000);
  expect(speechStart(withMessage(claimed, feed(3, 0, spoke(2)), 0))).toBeNull();
});

function listening() {
  const sockets = [];
  const lines = [];
  vi.useFakeTimers();
  vi.stubGlobal(
    "WebSocket",
    class {
      close = vi.fn();
      constructor() {
        sockets.push(this);
      }
    },
  );
  const stop = listen(new URL("ws://club.test"), {
    onMessage() {},
    onConnection: (line) => lines.push(line),
  });
  return { sockets, lines, stop };
}

test("a line that misses two heartbeats is given up for a new one", () => {
  const { sockets, lines } = listening();
  vi.advanceTimersByTime(30_000);
  sockets[0].onmessage({ data: '{"type":"heartbeat"}' });
  vi.advanceTimersByTime(30_000);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(6_000);
  expect(sockets[0].close).toHaveBeenCalled();
  expect([sockets.length, lines]).toEqual([2, ["open", "reconnecting"]]);
});

test("a crowded match is tried again later, and one that is gone never", () => {
  const { sockets, lines } = listening();
  sockets[0].onclose({ code: 4429 });
  vi.advanceTimersByTime(14_000);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(1_000);
  sockets[1].onclose({ code: 4404 });
  vi.advanceTimersByTime(600_000);
  expect([sockets.length, lines]).toEqual([2, ["crowded", "gone"]]);
});

test("a screen that was left connects no more", () => {
  const { sockets, stop } = listening();
  sockets[0].onclose({ code: 1006 });
  stop();
  vi.advanceTimersByTime(600_000);
  expect(sockets).toHaveLength(1);
});
