import { expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Wolves 1 and 2, villagers 3 and 4, seer 5, thief 6.
const withSpare = (spare: string) => sheetsOn(`WW VV seer thief | ${spare}`);

test("there are two spare cards, never both wolves", () => {
  expect(sheetsOn("WW VV seer thief").fault()).toBe("spare spare-count");
  expect(withSpare("W wolf-king").fault()).toBe("spare wrong-spare");
  expect(sheetsOn("WW VVV seer | V witch").fault()).toBe("spare spare-count");
});

test("on night 1 he must take one of them, the wolf if there is one", () => {
  const { fault } = withSpare("wolf-king witch");
  expect(fault(night())).toBe("rounds[0].night.steal must-act");
  expect(fault(night({ steal: "seer" }))).toBe("rounds[0].night.steal not-spare");
  expect(fault(night({ steal: "witch" }))).toBe("rounds[0].night.steal must-take-wolf");
  expect(fault(round({ steal: "wolf-king" }), night({ steal: "witch" }))).toBe(
    "rounds[1].night.steal first-night-only",
  );
});

test("as a wolf he wakes with the pack that night, checks as one, and has its skills and its side", () => {
  const { use, out, ending, play } = withSpare("wolf-king witch");
  const steal = "wolf-king";
  expect(use("knife", night({ steal, kill: 3 }))?.seats).toEqual([1, 2, 6]);
  expect(play(night({ steal })).knownTo(1).roles[6]).toBe("wolf-king");
  expect(use("check", night({ steal, check: 6 }))?.finding).toBe("wolf");
  expect(out(round({ steal }, exile(6), { shots: { 6: 3 } }))).toEqual({
    3: "shot 1",
    6: "exile 1",
  });
  expect(out(round({ steal }, { explode: 6 }))).toEqual({ 6: "explode 1" });
  expect(ending(night({ steal, kill: 5 }))).toMatchObject({ winner: "wolves", winners: [1, 2, 6] });
});

test("as a god he has its skill from that night, and counts as one", () => {
  expect(withSpare("witch V").out(night({ steal: "witch", kill: 3, save: true }))).toEqual({});
  expect(
    withSpare("hunter V").out(night({ steal: "hunter", kill: 6 }, { shots: { 6: 1 } })),
  ).toEqual({ 1: "shot 1", 6: "knife 1" });
  expect(withSpare("idiot V").out(round({ steal: "idiot" }, exile(6)))).toEqual({});
  expect(withSpare("idiot V").winner(night({ steal: "idiot", kill: 5 }))).toBeNull();
  expect(withSpare("idiot V").winner(round({ steal: "idiot", kill: 3 }, exile(4)))).toBe("wolves");
});

test("as a villager he counts as one, and the card that he left is nobody's", () => {
  const { winner, fault } = withSpare("witch V");
  expect(winner(round({ steal: "villager", kill: 3 }, exile(4)))).toBeNull();
  expect(winner(night({ steal: "villager", kill: 5 }))).toBe("wolves");
  expect(fault(night({ steal: "villager", poison: 1 }))).toBe("rounds[0].night.poison role-is-out");
});

test("as Cupid he must link that night; a spare Cupid links nobody", () => {
  const { out, fault } = withSpare("cupid V");
  expect(fault(night({ steal: "cupid" }))).toBe("rounds[0].night.lovers must-act");
  expect(out(night({ steal: "cupid", lovers: [1, 3], kill: 3 }))).toEqual({
    1: "lover 1",
    3: "knife 1",
  });
  expect(fault(night({ steal: "villager", lovers: [1, 3] }))).toBe(
    "rounds[0].night.lovers role-is-out",
  );
});

test("as a wolf who is linked to a good seat, he makes a third side", () => {
  const linked = sheetsOn("W V seer thief cupid V | W V");
  expect(linked.winner(round({ steal: "werewolf", lovers: [4, 6], kill: 3 }, exile(1)))).toBeNull();
});

test("his own card may be spare, and then nobody steals", () => {
  const { out, fault } = sheetsOn("WW VVV seer | thief V");
  expect(out(night({ kill: 3 }))).toEqual({ 3: "knife 1" });
  expect(fault(night({ steal: "villager" }))).toBe("rounds[0].night.steal role-is-out");
});

test("nobody else learns the spare cards, or which good one he took", () => {
  const { play } = withSpare("idiot V");
  expect(whoCanTell(play(night({ steal: "idiot" })), play(night({ steal: "villager" })))).toEqual([
    6,
  ]);
});
