import { expect, test } from "vitest";
import { viewSteps } from "../../../../services/engine/history/feed.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { makeAssumptions } from "../../../../services/games/werewolf/coach/odds/assumptions.ts";
import { observationsOf } from "../../../../services/games/werewolf/coach/odds/observations.ts";
import { oddsOf } from "../../../../services/games/werewolf/coach/odds/odds.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { frameOfStep, stepsAt } from "../../../../web/features/replay/timeline/navigation.ts";
import { timelineOf as cardTimelineOf } from "../../../../web/games/sanguosha/replay/timeline/timeline.ts";
import { blocsIn } from "../../../../web/games/werewolf/coach/claims/blocs.ts";
import { insertionPointAt } from "../../../../web/games/werewolf/coach/claims/insertion-point.ts";
import { campsIn, claimsAndBadgeIn } from "../../../../web/games/werewolf/coach/claims/truth.ts";
import {
  beliefIn,
  consequences,
  stepsKnownAt,
} from "../../../../web/games/werewolf/coach/odds/reasoning.ts";
import { learnedIn } from "../../../../web/games/werewolf/replay/timeline/learned.ts";
import { timelineOf } from "../../../../web/games/werewolf/replay/timeline/timeline.ts";
import { botLog } from "../../../games/sanguosha/support/bot-log.ts";
import { logOf } from "../../../games/werewolf/support/log.ts";
import { board, standard } from "../../../games/werewolf/support/match.ts";
import { timelinesOf, told } from "../../features/replay/timelines.ts";

const { events, texts, full } = timelinesOf();
const record = foldRecord(werewolf, events);
const through = (viewer) => timelineOf({ view: "full", events, texts }, viewer);

test("a seat is told its own nights, and nothing that `view` kept from it", () => {
  const witch = told(through(10)).join(" ");
  expect(witch).toMatch(/The witch is shown seat 5\..*The witch saves seat 5\./);
  expect(witch).not.toMatch(/wolves knife|seer checks/);
  for (let seat = 1; seat <= 12; seat++) {
    const seen = viewSteps(werewolf, record.steps, seat).flat();
    const { frames } = through(seat);
    expect(seen).toEqual(expect.arrayContaining(frames.flatMap(({ facts }) => facts)));
    expect(Object.keys(frames[0].state.roles)).toEqual(
      seat <= 4 ? ["1", "2", "3", "4"] : [`${seat}`],
    );
  }
});

test("a seat keeps in sight what its own nights showed it, and nobody else's", () => {
  const learned = (viewer, frame = -1) => {
    const known = learnedIn(through(viewer).frames.at(frame).state);
    return Object.entries(known).map(([seat, { words }]) => `${seat} ${words.en}`);
  };
  expect(learned(9, 0)).toEqual([]);
  expect(learned(9)).toEqual(["2 saw: wolf", "3 saw: wolf"]);
  expect(learned(10)).toEqual(["5 saved"]);
  expect([1, 5, "spectator"].flatMap((viewer) => learned(viewer))).toEqual([]);
});

test("a seat holds its card from the start, though the judge writes it down later", () => {
  const holdings = [1, 2, 3, 4].map((seat) => ({ seat, role: "werewolf" }));
  const log = logOf(board(standard).do({ type: "nightfall" }, { type: "identify", holdings }));
  expect(oddsOf(observationsOf(log.record.steps, 1, 1)).deals).toBe(1_680);
});

test("a Sanguosha seat has its own hand and identity, at the same steps as every view", () => {
  const reply = { view: "full", ...botLog(5, 1).whole };
  const { frames } = cardTimelineOf(reply, "judge");
  const { seat, identity, hand } = frames[1].state.players.find(
    (one) => one.identity === "usurper",
  );
  const own = cardTimelineOf(reply, seat).frames;
  expect(own.map(({ source }) => source)).toEqual(frames.map(({ source }) => source));
  expect(own[1].state.players[seat - 1]).toMatchObject({ identity, hand });
  const known = own[1].state.players.flatMap((player) => player.identity ?? []);
  expect(known.sort()).toEqual(["lord", "usurper"]);
});

test.each(["judge", "spectator", 10])(
  "every step's id leads to a frame that covers it, as %s",
  (viewer) => {
    const timeline = through(viewer);
    for (const { id } of record.steps)
      expect(stepsAt(timeline, frameOfStep(timeline, id))).toContain(id);
  },
);

test("the odds at a frame know what the frame shows, and no later death or check", () => {
  const timeline = through(9);
  for (const frame of timeline.frames) {
    const { known } = observationsOf(record.steps, 9, stepsKnownAt(timeline, frame));
    expect([known.deaths, known.acts]).toEqual([frame.state.deaths, frame.state.acts]);
  }
});

test("believing a seer assumes her checks, and only what they do not say is said to follow", () => {
  expect(makeAssumptions(beliefIn(record.state, 9))).toBe("9_all_seer~2_all_wolf");
  const sight = observationsOf(record.steps, 5, 2);
  const assumed = [...beliefIn(record.state, 9), { seats: [2, 3], amount: "one", kind: "wolf" }];
  const follows = consequences(sight.known, oddsOf(sight), oddsOf(sight, assumed), assumed);
  expect(makeAssumptions(follows)).toBe("3_all_good");
});

test("claims are set against the truth, and the badge is followed", () => {
  const { said, badge } = claimsAndBadgeIn(record);
  expect(said.map(({ claim, truth }) => `${claim.seat} ${claim.kind} ${truth}`)).toEqual([
    "1 role false",
    "1 check guessed",
    "9 role true",
    "9 check true",
    "9 plan null",
    "11 side real-seer",
  ]);
  expect(badge.map(({ round, to }) => [round, to])).toEqual([
    [1, 9],
    [2, 11],
    [3, null],
  ]);
  expect(campsIn(record.state)).toEqual([
    { seer: 1, sided: [], left: [], elected: [2, 3, 7] },
    { seer: 9, sided: [11], left: [], elected: [4, 5, 8, 10, 11] },
  ]);
});

test("a bloc is as large as it can be, and comes with the votes that it could have split in", () => {
  expect(blocsIn(record.state.votes).slice(0, 4)).toEqual([
    { seats: [5, 10], targets: [9, 2, 3, 3], votes: 4 },
    { seats: [5, 6, 10], targets: [2, 3, 3], votes: 3 },
    { seats: [5, 10, 11], targets: [9, 2, 3], votes: 4 },
    { seats: [4, 8], targets: [9, 7, 7], votes: 4 },
  ]);
});

test("a claim can be added at every frame of a day, and at none of a night", () => {
  for (const frame of full.frames.slice(1, -1)) {
    expect(insertionPointAt(record, full, frame) !== null, `frame ${frame.index}`).toBe(
      frame.time === "day",
    );
  }
});
