import { expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Wolves 1 and 2, villagers 3 and 4, wild child 5, seer 6, witch 7, idiot 8.
const layout = "WW VV wild-child seer witch idiot";
const { out, fault, use, ending, winner, play } = sheetsOn(layout);

test("on night 1 he must pick another seat", () => {
  expect(fault(night())).toBe("rounds[0].night.idol must-act");
  expect(fault(night({ idol: 5 }))).toBe("rounds[0].night.idol own-seat");
  expect(fault(round({ idol: 3 }), night({ idol: 4 }))).toBe(
    "rounds[1].night.idol first-night-only",
  );
});

test("while his idol lives he is a villager, even if it is a wolf or has flipped", () => {
  expect(use("check", round({ idol: 8 }, exile(8)), night({ check: 5 }))?.finding).toBe("good");
  expect(winner(round({ idol: 1, kill: 3 }, exile(4)))).toBeNull();
  expect(fault(round({ idol: 1 }, { explode: 5 }))).toBe("rounds[0].day.explode cannot-explode");
});

test("however it leaves, he turns werewolf and wakes with the pack from the next night", () => {
  for (const first of [round({ idol: 3, kill: 3 }), round({ idol: 3 }, exile(3))]) {
    expect(use("knife", first, night({ kill: 6 }))?.seats).toEqual([1, 2, 5]);
    expect(use("check", first, night({ check: 5 }))?.finding).toBe("wolf");
  }
  expect(use("check", night({ idol: 3, kill: 3, check: 5 }))?.finding).toBe("good");
  expect(out(round({ idol: 3, kill: 3 }, { explode: 5 }))).toEqual({
    3: "knife 1",
    5: "explode 1",
  });
});

test("he turns before the win check", () => {
  expect(winner(round({ idol: 1, poison: 2 }, exile(1)))).toBeNull();
  expect(ending(round({ idol: 4, kill: 3 }, exile(4)))).toMatchObject({
    winner: "wolves",
    winners: [1, 2, 5],
  });
});

test("if he leaves before it or with it, he stays good", () => {
  expect(ending(round({ idol: 1, kill: 5, poison: 1 }, exile(2)))?.winners).toContain(5);
  expect(ending(round({ idol: 1, kill: 5 }, exile(1)), night({ poison: 2 }))?.winners).toContain(5);
});

test("he does not learn of a death before the table does, nor the pack of him before the night", () => {
  const withSheriff = sheetsOn(layout, { sheriff: true });
  expect(
    whoCanTell(
      withSheriff.play(night({ idol: 3, poison: 3 })),
      withSheriff.play(night({ idol: 3 })),
    ),
  ).toEqual([7]);
  expect(whoCanTell(play(round({ idol: 3, kill: 3 })), play(round({ idol: 4, kill: 3 })))).toEqual([
    5,
  ]);
});
