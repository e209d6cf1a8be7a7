import { expect, test } from "vitest";
import { swipeBetween } from "../../../../web/features/replay/controls/use-swipe.ts";
import {
  counterpart,
  parseStep,
  startFrom,
} from "../../../../web/features/replay/timeline/navigation.ts";
import { isCorrected, notesOn } from "../../../../web/features/replay/timeline/timeline.ts";
import {
  arrowsIn,
  autoplayDelay,
  headingOf,
  interventionIn,
  isDark,
} from "../../../../web/games/werewolf/replay/timeline/frame-content.ts";
import { sameHalf } from "../../../../web/games/werewolf/replay/timeline/frames.ts";
import { summariseHalves } from "../../../../web/games/werewolf/replay/timeline/summary.ts";
import { timelineOf } from "../../../../web/games/werewolf/replay/timeline/timeline.ts";
import { clockOf } from "../../../../web/shared/ui/clock.ts";
import { friday, placeOf } from "../../../games/werewolf/support/friday.ts";
import { logOf } from "../../../games/werewolf/support/log.ts";
import { board, reason, standard, table } from "../../../games/werewolf/support/match.ts";
import { randomMatch } from "../../../games/werewolf/support/random-match.ts";
import { timelinesOf, told } from "../../features/replay/timelines.ts";

const { full, unspoiled } = timelinesOf();
const frameTelling = (words, timeline = full) => {
  return timeline.frames[told(timeline).findIndex((sentence) => sentence.includes(words))];
};
const arrows = (frame) => arrowsIn(frame).map(({ kind, from, to }) => `${kind} ${from}>${to}`);

test("each action of a night is a frame, and a speech takes its speaker's claims with it", () => {
  expect(told(full).slice(1, 9)).toEqual([
    "Night falls.",
    "The wolves knife seat 5.",
    "The witch saves seat 5.",
    "The seer checks seat 2: wolf.",
    "Day breaks.",
    "Standing for sheriff: seats 1, 6, 9.",
    "Speaking order: 1 → 6 → 9.",
    "Seat 1 speaks. Seat 1 claims a role: Seer. Seat 1 claims a check on seat 7: good.",
  ]);
});

test("the deaths that waited for the election have a frame of their own", () => {
  const election = frameTelling("is elected");
  const dawn = full.frames[election.index + 1];
  expect([headingOf(election).zh, headingOf(dawn).zh]).toEqual(["警长投票", "天亮"]);
  expect(told(full)[dawn.index]).toBe("Last night was peaceful.");
});

test("a delayed death has a frame and a line of its own, between two speeches", () => {
  const match = table("WW VVV masked-man seer hunter", { sheriff: false })
    .night({ kill: 6 })
    .do({ type: "speak", seat: 6 }, { type: "speak", seat: 7 });
  const { full } = timelinesOf(match.commands);
  expect(told(full).slice(-3)).toEqual([
    "Seat 6 speaks.",
    expect.stringMatching(/^Killed last night, and out now: seat 6 \([^)]+\)\.$/),
    "Seat 7 speaks.",
  ]);
  const kinds = summariseHalves(full.frames)
    .at(-1)
    .lines.map(({ kind }) => kind);
  expect(kinds.slice(-3)).toEqual(["speeches", "event", "speeches"]);
});

test("a night with no knife is not told as the pack's choice", () => {
  const rules = { sheriff: false, firstNightKnife: false };
  const match = table("WW VVV seer hunter", rules).night().exile(null).night();
  const packs = told(timelinesOf(match.commands).full).filter((line) =>
    line.startsWith("The wolves"),
  );
  expect(packs).toEqual(["The wolves meet. Night 1 has no knife.", "The wolves knife nobody."]);
});

test("a night's arrows pile up, and dawn keeps those that killed", () => {
  const check = frameTelling("checks seat 3");
  expect(isDark(check)).toBe(true);
  expect(arrows(check)).toEqual([
    "knife 1>9",
    "knife 3>9",
    "knife 4>9",
    "poison 10>1",
    "check 9>3",
  ]);
  const dawn = full.frames[check.index + 1];
  expect([isDark(dawn), arrows(dawn)]).toEqual([false, arrows(check).slice(0, 4)]);
  expect(arrows(full.frames[check.index + 2])).not.toContain("poison 10>1");
  expect(arrows(frameTelling("shoots"))).toEqual(["shot 11>7"]);
});

test("rulings and the called result are marked, and nothing else", () => {
  expect(full.frames.map(interventionIn).filter(Boolean)).toEqual(["ruling", "called"]);
});

test("roles entered during night 1 are shown from the first frame", () => {
  const wolves = [1, 2, 3, 4].map((seat) => ({ seat, role: "werewolf" }));
  const match = board(standard).do({ type: "nightfall" }, { type: "identify", holdings: wolves });
  expect(timelinesOf(match.commands).full.frames[0].state.roles[4]).toBe("werewolf");
});

test("a note on a step that shows nothing stays with the frame before it", () => {
  const step = `c${placeOf(({ type }) => type === "close-speeches")}`;
  const note = { type: "annotate", step, note: { text: "a long pause" } };
  const timelines = timelinesOf([...friday.commands, note]);
  const notes = (timeline) => timeline.frames.flatMap((frame) => notesOn(frame, timeline));
  expect(notesOn(frameTelling("withdraws", timelines.full), timelines.full)).toEqual([
    "a long pause",
  ]);
  expect(notes(timelines.full)).toHaveLength(1);
  expect(notes(timelines.unspoiled)).toEqual([]);
});

test("a corrected step is marked until the correction is undone", () => {
  const step = `c${placeOf((command) => command.skill === "check")}`;
  const edits = [{ step, commands: [{ type: "act", skill: "check", target: 6 }] }];
  const corrected = [...friday.commands, { type: "correct", edits, dropping: 0 }];
  const marked = ({ full }) => told(full).filter((_, at) => isCorrected(full.frames[at], full));
  expect(marked(timelinesOf(corrected))).toEqual(["The seer checks seat 6: good."]);
  expect(marked(timelinesOf([...corrected, { type: "undo" }]))).toEqual([]);
});

test("two matches that differ only in their secrets are the same unspoiled, up to the end", () => {
  const end = { type: "call-result", winner: "good", reason };
  const rules = { sheriff: false };
  const one = table(standard, rules).night({ kill: 5, check: 1 }).exile(6).do(end);
  const other = table("seer witch hunter idiot VVVV WWWW", rules).night({ poison: 5 });
  const [first, second] = [one, other.exile(6).do(end)].map(({ commands }) =>
    timelinesOf(commands),
  );
  const shown = ({ frames }) => frames.slice(0, -1).map(({ source: _, ...frame }) => frame);
  expect(shown(first.unspoiled)).toEqual(shown(second.unspoiled));
  expect(shown(first.full)).not.toEqual(shown(second.full));
});

test("the summary gives a run of speeches one line", () => {
  const chapters = summariseHalves(full.frames);
  expect(chapters.map(({ round, time }) => `${time} ${round}`).join()).toBe(
    "day 0,night 1,day 1,night 2,day 2,night 3,day 3",
  );
  const speeches = chapters[2].lines.filter(({ kind }) => kind === "speeches");
  expect(speeches.map(({ topic, frames }) => [topic, frames.length])).toEqual([
    ["election", 3],
    ["day", 12],
  ]);
});

test("a jump goes to the start of a night or a day, or to either end", () => {
  const last = full.frames.length - 1;
  expect([0, 1, 3].map((index) => startFrom(full.frames, sameHalf, index, 1))).toEqual([1, 5, 5]);
  expect([0, 3, 5].map((index) => startFrom(full.frames, sameHalf, index, -1))).toEqual([0, 1, 1]);
  expect(startFrom(full.frames, sameHalf, last - 1, 1)).toBe(last);
});

test("switching off the spoilers within a night goes back to its start", () => {
  const index = counterpart(frameTelling("poisons"), full.frames, unspoiled.frames);
  expect(unspoiled.frames[index]).toMatchObject({ round: 2, facts: [{ type: "night-fell" }] });
});

test.each(Array.from({ length: 25 }, (_, seed) => seed))("random match %i", (seed) => {
  const match = randomMatch(seed);
  const { full, unspoiled, spectated } = timelinesOf(match.commands);
  expect(told(full)).not.toContain("");
  expect(full.frames.at(-1).state.deaths).toEqual(match.state.deaths);
  const votes = full.frames.filter(({ facts }) => facts.some(({ type }) => type === "voted"));
  expect(votes).toHaveLength(match.state.votes.length);
  // So a link made while the match ran names the same step afterwards.
  expect(told(spectated)).toEqual(told(unspoiled));
  for (const frame of unspoiled.frames) {
    const there = full.frames[counterpart(frame, unspoiled.frames, full.frames)];
    expect(counterpart(there, full.frames, unspoiled.frames)).toBe(frame.index);
  }
});

test("autoplay stays longer on a longer speech, within a limit", () => {
  const frame = frameTelling("Seat 9 speaks");
  const stay = (words) => autoplayDelay(frame, { [frame.facts[0].speech.textId]: words });
  expect([stay(""), stay("wolf"), stay("我是好人"), stay("狼".repeat(9_000))]).toEqual([
    1_800, 1_920, 2_160, 30_000,
  ]);
});

test("only a whole number names a step", () => {
  expect(["0", "12", "", "-1", "1.5", "1e3", "x"].map(parseStep)).toEqual([
    0,
    12,
    ...Array(5).fill(null),
  ]);
});

test("a tap or a scroll is no swipe", () => {
  const to = (x, y) => swipeBetween({ x: 0, y: 0 }, { x, y });
  expect([to(-80, 10), to(80, -10), to(10, 0), to(-60, 200)]).toEqual([1, -1, 0, 0]);
});

test("seconds read as a clock", () => {
  expect([-1, 5.9, 95, 600].map(clockOf)).toEqual(["0:00", "0:05", "1:35", "10:00"]);
});

test("a note on a custom role's call stands at that call, and a ruled death with its ruling", () => {
  const match = table("WW VV seer god:Knight").night({ check: 1, ruled: [3] });
  const log = logOf(match);
  const note = { type: "annotate", step: log.step("pass", 1), note: { text: "Guards seat 5" } };
  const timeline = timelineOf({ view: "full", events: log.send(note).events, texts: {} }, "judge");
  const noted = timeline.frames.filter((frame) => notesOn(frame, timeline).length > 0);
  expect(noted.map((frame) => headingOf(frame).en)).toEqual(["Knight awake"]);
  expect(told(timeline).at(-1)).toContain("Out tonight: seat 3.");
});

test("a seat's own act is headed by its call, though its card was entered only as it woke", () => {
  const entered = (seat, role) => ({ type: "identify", holdings: [{ seat, role }] });
  const match = board("W VVVV seer").do(
    { type: "nightfall" },
    entered(1, "werewolf"),
    { type: "pass" },
    entered(6, "seer"),
    { type: "act", skill: "check", target: 1 },
  );
  const timeline = timelineOf({ view: "full", events: logOf(match).events, texts: {} }, 6);
  expect(headingOf(frameTelling("checks seat 1", timeline)).en).toBe("Seer awake");
});
