import { expect, test } from "vitest";
import { picksOf, pointsWith } from "../../../../web/features/league/awards/picks.ts";

const awardPoints = { mvp: 2, svp: 1.5, scapegoat: -1 };
const seats = [1, 2, 3, 4].map((seat) => {
  return { seat, points: 5, awards: [], awardPoints, bar: seat === 4 ? "fouls" : null };
});
const state = (proposed: number[], choice = null) => ({ choice, proposal: { seats: proposed } });
const sheet = { seats, awards: { mvp: state([1]), svp: state([2, 3]), scapegoat: state([3]) } };

test("a seat that is tapped for one award drops out of the others", () => {
  expect(picksOf(sheet, { mvp: 2 })).toEqual({ mvp: [2], svp: [3], scapegoat: [] });
  expect(picksOf(sheet, { svp: 1, scapegoat: null })).toEqual({ mvp: [], svp: [1], scapegoat: [] });
});

test("a judge's earlier choice goes before a proposal, even a vacancy", () => {
  const chosen = { seats, awards: { ...sheet.awards, mvp: state([1], { seat: null }) } };
  expect(picksOf(chosen, {}).mvp).toEqual([]);
});

test("a tap on a seat that has been barred since gives way, except for the blame", () => {
  expect(picksOf(sheet, { mvp: 4 }).mvp).toEqual([1]);
  expect(picksOf(sheet, { scapegoat: 4 }).scapegoat).toEqual([4]);
});

test("points follow the picks, and a tie pays nobody", () => {
  const picks = { mvp: [1], svp: [2, 3], scapegoat: [] };
  const wasMvp = { ...seats[2], points: 7, awards: ["mvp"] };
  expect([seats[0], seats[1], wasMvp].map((seat) => pointsWith(seat, picks))).toEqual([7, 5, 5]);
});
