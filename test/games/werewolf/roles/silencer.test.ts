import { expect, test } from "vitest";
import { night, round, sheetsOn } from "../support/rounds.ts";

// Silencer 12.
const layout = "WWWW VVVV seer witch hunter silencer";
const { out, fault, play } = sheetsOn(layout);
const words = { type: "speak", seat: 5, speech: { text: "我是好人。" } } as const;

test("dawn announces whom he silenced, or that it was nobody", () => {
  const notices = (acts: object) => play(night(acts)).knownTo("spectator").notices;
  expect(notices({ silence: 5 })).toMatchObject([{ seats: [5] }]);
  expect(notices({ silence: 12, kill: 6 })).toMatchObject([{ seats: [12] }]);
  expect(notices({})).toMatchObject([{ seats: [] }]);
});

test("that day the seat may only gesture in the exile speeches, a runoff's too, but votes", () => {
  const day = play(night({ silence: 5 }));
  expect(day.refusalOf(words)).toBe("silenced");
  expect(day.refusalOf({ type: "speak", seat: 5 })).toBeNull();
  expect(day.vote({ 1: 5, 5: 1 }).refusalOf(words)).toBe("silenced");
  expect(out(round({ silence: 5 }, { ballots: [{ 5: 1 }] }))).toEqual({ 1: "exile 1" });
});

test("it speaks in the election, in its last words, and the next day", () => {
  expect(
    sheetsOn(layout, { sheriff: true })
      .play(night({ silence: 5 }))
      .stand(5)
      .refusalOf(words),
  ).toBeNull();
  expect(
    play(night({ silence: 5 }))
      .exile(5)
      .do({ type: "pass" })
      .refusalOf(words),
  ).toBeNull();
  expect(play(round({ silence: 5 }), night()).refusalOf(words)).toBeNull();
});

test("his silence holds on the night of his death", () => {
  expect(play(night({ silence: 5, kill: 12 })).refusalOf(words)).toBe("silenced");
});

test("not the same seat twice running", () => {
  expect(fault(round({ silence: 5 }), night({ silence: 5 }))).toBe(
    "rounds[1].night.silence twice-running",
  );
  expect(out(round({ silence: 5 }), round(), night({ silence: 5 }))).toEqual({});
});
