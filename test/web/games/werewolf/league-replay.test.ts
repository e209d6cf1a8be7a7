import { expect, test } from "vitest";
import { claimsAndBadgeIn } from "../../../../web/games/werewolf/coach/claims/truth.ts";
import {
  arrowsIn,
  explanationIn,
  headingOf,
} from "../../../../web/games/werewolf/replay/timeline/frame-content.ts";
import { factIn } from "../../../../web/games/werewolf/replay/timeline/frames.ts";
import { timelineOf } from "../../../../web/games/werewolf/replay/timeline/timeline.ts";
import { voteColumnsIn } from "../../../../web/games/werewolf/replay/timeline/vote-columns.ts";
import { viewSeat } from "../../../../web/games/werewolf/table/seat-display.ts";
import { logOf } from "../../../games/werewolf/support/log.ts";
import { type Match, table } from "../../../games/werewolf/support/match.ts";
import { randomMatch } from "../../../games/werewolf/support/random-match.ts";
import { timelinesOf, told } from "../../features/replay/timelines.ts";

const noSheriff = { sheriff: false };
const magic = table("trickster WWW VVVV seer witch magician prince", noSheriff);

function views({ commands }: Match) {
  const { events, texts } = timelinesOf(commands);
  return (viewer) => timelineOf({ view: "full", events, texts }, viewer);
}

function drawn(match: Match, fact = "day-broke", viewer: unknown = "judge") {
  const frame = views(match)(viewer).frames.findLast((each) => factIn(each, fact));
  return arrowsIn(frame).map(({ kind, from, to, form, failed }) => {
    return [`${kind} ${from}>${to}`, form, failed && "failed"].filter(Boolean).join(" ");
  });
}

const knives = (seat, how = "") => [1, 2, 3, 4].map((wolf) => `knife ${wolf}>${seat}${how}`);

test("a moved knife is drawn to the seat named and on to the seat hit, for the judge alone", () => {
  const match = magic.night({ swap: [5, 8], kill: 5, check: 1 });
  expect(drawn(match)).toEqual(["swap 5>8 link", ...knives(5), "knife 5>8 onward"]);
  expect(drawn(match, "acted", 2)).toEqual(knives(5));
  expect(drawn(match, "day-broke", 2)).toEqual([]);
});

test("a dance is a ring, and a blow that it stops is struck through", () => {
  const match = table("WWWW VVVV seer witch dancer idiot", noSheriff).night().exile(null);
  expect(drawn(match.night({ dance: [5, 6, 11], kill: 5 }))).toEqual([
    "dance 5>6 link",
    "dance 6>11 link",
    "dance 11>5 link",
    ...knives(5, " failed"),
  ]);
});

test("a reflection comes back to its user, and a lover follows by night or by day", () => {
  const knight = table("evil-knight WWW VVVV seer witch hunter cupid", noSheriff);
  expect(drawn(knight.night({ lovers: [5, 9], check: 1 }))).toEqual([
    "check 9>1",
    "check 1>9 onward",
    "bond 9>5 onward",
  ]);
  const byDay = knight.night({ lovers: [5, 9] }).exile(5);
  expect(drawn(byDay, "died")).toContain("bond 5>9 onward");
  expect(drawn(byDay, "died", "spectator")).not.toContain("bond 5>9 onward");
});

test("the grid marks a void vote for all, and a moved exile for the judge alone", () => {
  const first = magic.night({ trick: [6, 2] }).exile(7);
  const skill = first.prompt("declare")?.skill;
  const match = first.do({ type: "declare", skill, seat: 12 }).exile(6);
  const columns = (viewer) => {
    return voteColumnsIn(views(match)(viewer).frames).map(({ voided, movedTo }) => ({
      voided,
      movedTo,
    }));
  };
  expect(columns("judge")).toEqual([{ voided: true }, { movedTo: 2 }]);
  expect(columns("spectator")).toEqual([{ voided: true }, {}]);
  expect(drawn(match, "exile-moved")).toContain("swap 6>2 onward");
});

test("what bride and groom say is not told as the pack's", () => {
  const wedding = table("WWW VVVV seer witch hunter guard ghost-bride").until("call");
  const match = wedding
    .do({ type: "act", skill: "groom", target: 5 })
    .do({ type: "whisper", seat: 12, words: { text: "six?" } });
  const timeline = views(match)("judge");
  expect(told(timeline).at(-1)).toBe("Seat 12, to seat 5: six?");
  expect(headingOf(timeline.frames.at(-1)).en).toBe("Bride and groom");
});

function truths(match: Match, ...claims) {
  const spoken = match.do(...claims.map((claim) => ({ type: "claim", claim })));
  return claimsAndBadgeIn(logOf(spoken).record).said.map(({ truth }) => truth);
}

test("claims are judged by what the seats were when they were made", () => {
  const thief = table("WWW VVVVV cupid witch hunter thief | seer V");
  expect(
    truths(
      thief.night({ steal: "seer", lovers: [1, 5], check: 1 }).elect(4),
      { kind: "role", seat: 12, role: "seer" },
      { kind: "side", seat: 4, target: 12 },
      { kind: "call", seat: 4, target: 5 },
    ),
  ).toEqual(["true", "real-seer", "on-third"]);
  const gold = { kind: "check", seat: 9, target: 1, finding: "good" };
  expect(truths(magic.night({ swap: [1, 5], check: 1 }), gold)).toEqual(["misled"]);
  const child = table("wild-child WWW VVVV seer witch hunter idiot", noSheriff);
  expect(truths(child.night({ idol: 5, kill: 5, check: 1 }).until("speeches day"), gold)).toEqual([
    "true",
  ]);
});

test.each(Array.from({ length: 12 }, (_, seed) => seed + 100))("every view of match %i", (seed) => {
  const match = randomMatch(seed);
  const through = views(match);
  for (const frame of through("judge").frames) {
    const explanation = explanationIn(frame)
      .map(({ en }) => en.toLowerCase())
      .join(" ");
    expect(explanation).not.toMatch(/undefined|null/);
    const { doomed = [], delayed = [] } = factIn(frame, "day-broke") ?? {};
    for (const { seat } of [...doomed, ...delayed]) {
      expect(explanation).toMatch(new RegExp(`seat ${seat}( dies| goes too| leaves|, exiled)`));
    }
    if (!factIn(frame, "ruled")) expect(explanation).not.toContain("judge");
    const arrows = arrowsIn(frame).map(({ kind, from, to, form }) => [kind, from, to, form].join());
    expect([...new Set(arrows)]).toEqual(arrows);
  }
  for (let seat = 1; seat <= match.state.seats; seat++) {
    const timeline = through(seat);
    expect(told(timeline)).not.toContain("");
    const running = timeline.frames.filter(({ state }) => !state.ending);
    expect(running.flatMap(explanationIn)).toEqual([]);
    const own = running.flatMap(({ state }) => viewSeat(state, seat, false).tags);
    expect(own.map(({ name }) => name.en)).not.toContain("puppet");
  }
});
