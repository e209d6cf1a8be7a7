import { expect, test } from "vitest";
import {
  completeResult,
  type GivenSeat,
  isResultFault,
} from "../../../services/engine/history/result-only.ts";
import { sanguosha } from "../../../services/games/sanguosha/rules/game.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";

/** The winning seats, or the fault's seat and code. */
function judged({ results }: typeof werewolf | typeof sanguosha, winner: string, seats: unknown[]) {
  const given = seats.map((seat) => (typeof seat === "string" ? { role: seat } : seat));
  const result = completeResult(results, { winner, seats: given as GivenSeat[] });
  if (isResultFault(result)) return [result.seat, result.refusal.code].join(" ").trim();
  return result.seats.filter(({ won }) => won).map(({ seat }) => seat);
}

const five = ["werewolf", "werewolf", "villager", "villager", "seer"];

test("a side follows from the role, and a win from the side", () => {
  expect(judged(werewolf, "wolves", [...five, "witch"])).toEqual([1, 2]);
  expect(judged(werewolf, "wolves", [...five, { role: "custom:魔狼", side: "wolves" }])).toEqual([
    1, 2, 6,
  ]);
  expect(judged(sanguosha, "lord", ["outlaw", "lord", "minister", "usurper"])).toEqual([2, 3]);
  expect(judged(sanguosha, "draw", ["outlaw", "lord"])).toEqual([]);
});

test("a third side is those named to it, or those marked as winners", () => {
  expect(judged(werewolf, "other", [...five, { role: "witch", side: "other" }])).toEqual([6]);
  expect(judged(werewolf, "other", [...five, { role: "witch", won: true }])).toEqual([6]);
  expect(judged(werewolf, "other", [...five, "witch"])).toBe("who-won");
});

test("those who won with Cupid's third side were of it", () => {
  const lovers = five.map((role, place) => ({ role, won: [0, 2].includes(place) }));
  const seats = [...lovers, { role: "cupid", side: "other", won: true }];
  const sides = ["other", "wolves", "other", "good", "good", "other"];
  expect(completeResult(werewolf.results, { winner: "other", seats })).toMatchObject({
    seats: sides.map((side) => ({ side })),
  });
});

test("of two Usurpers, one wins", () => {
  const table = ["lord", "minister", "outlaw", "outlaw", "usurper"];
  expect(judged(sanguosha, "usurper", [...table, "usurper"])).toBe("too-many-winners");
  expect(judged(sanguosha, "usurper", [...table, { role: "usurper", won: false }])).toEqual([5]);
});

test.each([
  [{ role: "witch", side: "wolves" }, "6 side-contradicts"],
  [{ role: "witch", won: false }, "6 outcome-contradicts"],
  [{ role: "custom:魔狼" }, "6 side-unknown"],
  [{ role: "wizard" }, "6 unknown-role"],
  [{ role: "seer" }, "6 role-twice"],
])("a sixth seat of %j is refused", (seat, fault) => {
  expect(judged(werewolf, "good", [...five, seat])).toBe(fault);
});
