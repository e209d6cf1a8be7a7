import { expect, test } from "vitest";
import { frameAt, queryOf } from "../../../../web/features/replay/timeline/navigation.ts";
import { sharedAddress } from "../../../../web/shared/share/address.ts";
import { friday, placeOf } from "../../../games/werewolf/support/friday.ts";
import { timelinesOf, told } from "./timelines.ts";

const { full, unspoiled } = timelinesOf();
const allSeeing = { viewer: "judge", unspoiled: false };

function opened(timeline, { at, part }) {
  return frameAt(timeline, { at, part: String(part ?? "") });
}

test("the address of every frame opens that frame, by its step's id alone", () => {
  for (const timeline of [full, unspoiled]) {
    for (const frame of timeline.frames.slice(1)) {
      expect(opened(timeline, queryOf(timeline, frame.index, allSeeing))).toBe(frame);
    }
  }
});

test("an address keeps to its step when a claim is added before it", () => {
  const place = placeOf(({ type }) => type === "stand");
  const claim = friday.commands.find(({ type }) => type === "claim");
  const edits = [{ step: `c${place}`, commands: [friday.commands[place], claim] }];
  const later = timelinesOf([...friday.commands, { type: "correct", edits, dropping: 0 }]).full;
  const { index } = opened(later, queryOf(full, 12, allSeeing));
  expect(index).toBe(13);
  expect(told(later)[index]).toBe(told(full)[12]);
});

test.each([
  ["/c/moon/matches/m/branch?at=c3&key=own#1.abc", "/c/moon/matches/m/branch?at=c3#1.abc"],
  ["/c/moon/matches/m?key=own&step=3", "/c/moon/matches/m?step=3"],
  ["/c/moon/matches/m/screen?key=made", "/c/moon/matches/m/screen?key=made"],
  ["/c/moon/players/p?key=made", "/c/moon/players/p?key=made"],
])("%s is passed on as %s", (path, passedOn) => {
  expect(sharedAddress("http://club.test", path)).toBe(`http://club.test${passedOn}`);
});
