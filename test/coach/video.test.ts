import { expect, test } from "vitest";
import {
  addressAt,
  linkIn,
  makeClock,
  parseClock,
} from "../../web/features/coach/video/address.ts";
import { clockTimes, guessedTimes, videoTime } from "../../web/features/coach/video/times.ts";

test.each([
  ["https://www.bilibili.com/video/BV1?p=2&t=7", "https://www.bilibili.com/video/BV1?p=2&t=95"],
  ["https://www.youtube.com/watch?v=abc", "https://www.youtube.com/watch?v=abc&t=95s"],
  ["https://youtu.be/abc?t=3", "https://youtu.be/abc?t=95s"],
  ["http://videos.test/friday.mp4#t=1", "http://videos.test/friday.mp4#t=95"],
  ["https://notyoutube.com/a", "https://notyoutube.com/a#t=95"],
  ["https://videos.test/#/watch/7", "https://videos.test/#/watch/7"],
])("%s opens at 95 s as %s", (address, expected) => {
  expect(addressAt(address, 95)).toBe(expected);
});

test("the link is taken out of what an app's share button copies", () => {
  expect(linkIn("【周五第一局-哔哩哔哩】 https://b23.tv/abc")).toBe("https://b23.tv/abc");
});

test("a time is read as it is written, and as a phone's keys allow", () => {
  for (const seconds of [0, 59, 755, 3_600, 3_755])
    expect(parseClock(makeClock(seconds))).toBe(seconds);
  expect(["12：35", "12.35", "755", "12:75", "", "soon"].map(parseClock)).toEqual([
    755,
    755,
    755,
    null,
    null,
    null,
  ]);
});

const at = (seconds: number) => new Date(Date.UTC(2026, 2, 6, 19, 0, seconds)).toISOString();
const log = [0, 30, 100, 160, 400].map((seconds, place) => ({ id: `s${place}`, at: at(seconds) }));
const ids = log.map(({ id }) => id);

function secondsOf(timed: boolean, pins: Record<string, number>, times: number[], steps = ids) {
  const anchors = Object.entries(pins).map(([step, seconds]) => ({ step, seconds }));
  return steps.map(
    (_, place) => videoTime({ url: "", timed, anchors }, steps, times, place).seconds,
  );
}

test("a match's own times run from the last anchor, so a cut in the video needs one more", () => {
  const times = clockTimes(ids, log);
  expect(secondsOf(true, {}, times)).toEqual([0, 30, 100, 160, 400]);
  expect(secondsOf(true, { s1: 20 }, times)).toEqual([0, 20, 90, 150, 390]);
  expect(secondsOf(true, { s1: 50, s3: 110 }, times)).toEqual([20, 50, 110, 110, 350]);
});

test("a step that was corrected next day keeps its time, and an inserted one takes the last", () => {
  const late = at(86_400);
  const steps = ["s0", "s1", "fix.1", "s2"];
  expect(clockTimes(steps, [...log, { id: "fix", at: late }])).toEqual([0, 30, 30, 100]);
});

test("with no times, the steps between two anchors share the gap by their usual lengths", () => {
  const times = guessedTimes([20, 20, 60, 20, 20]);
  expect(secondsOf(false, { s1: 100, s3: 260 }, times)).toEqual([80, 100, 140, 260, 280]);
});
