import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "../../../services/engine/dice.ts";
import { drawSitting } from "../../../services/league/match-days/draw/draw.ts";
import {
  atRandom,
  entrantsOf,
  evenly,
  matesTogether,
  seatSeason,
  unevenness,
} from "../../support/seating.ts";

const noHistory = { today: [], earlier: [] };
const lone = (count: number) => entrantsOf(Array(count).fill(0));

test("everyone has one place, and team-mates share a table only when nobody else could sit there", () => {
  const sizes = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 4, maxLength: 14 });
  const size = fc.record({
    tables: fc.integer({ min: 1, max: 3 }),
    seats: fc.constantFrom(4, 5, 9),
  });
  const property = fc.property(sizes, size, fc.nat(), (sizes, { tables, seats }, seed) => {
    const entrants = entrantsOf(sizes);
    fc.pre(entrants.length >= tables * seats);
    const apart = sizes.reduce((sum, size) => sum + Math.min(size || 1, tables), 0);
    const league = { entrants, tables, seats, days: 1, gamesADay: 3 };
    for (const sitting of seatSeason(league, evenly, seed)) {
      expect(sitting.tables.map(({ length }) => length)).toEqual(Array(tables).fill(seats));
      const placed = [...sitting.tables.flat(), ...sitting.bench].map(({ player }) => player);
      expect(placed.sort()).toEqual(entrants.map(({ player }) => player).sort());
      expect(matesTogether(sitting.tables) === 0).toBe(apart >= tables * seats);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("four teams at one table of twelve have three seats each", () => {
  const size = { tables: 1, seats: 12 };
  const { tables } = drawSitting(entrantsOf([6, 3, 5, 4]), size, noHistory, seededDice(1));
  const teams = tables.flat().map(({ team }) => team?.at(-1));
  expect(teams.sort().join("")).toBe("000111222333");
});

test("teams take turns to sit out, whatever their size", () => {
  const league = {
    entrants: entrantsOf([1, 2, 3, 4, 5]),
    tables: 1,
    seats: 4,
    days: 5,
    gamesADay: 2,
  };
  const seated = seatSeason(league, evenly, 2).flatMap(({ tables }) => tables.flat());
  const seatsOf = (n: number) => seated.filter(({ team }) => team === `team ${n}`).length;
  expect([0, 1, 2, 3, 4].map(seatsOf)).toEqual([8, 8, 8, 8, 8]);
});

test("a newcomer is not made to sit out for the games that others sat out before", () => {
  const [newcomer, ...regulars] = lone(7);
  const league = { entrants: regulars, tables: 1, seats: 4, days: 10, gamesADay: 3 };
  const earlier = seatSeason(league, evenly, 3);
  const today = [];
  for (let game = 0; game < 7; game++) {
    const entrants = [...regulars, newcomer];
    today.push(drawSitting(entrants, league, { today, earlier }, seededDice(game)));
  }
  expect(today.filter(({ bench }) => bench.includes(newcomer))).toHaveLength(3);
});

test("over a season, games, seats and opponents are more even than by lot", () => {
  const league = { entrants: lone(26), tables: 2, seats: 12, days: 8, gamesADay: 3 };
  const even = unevenness(league, seatSeason(league, evenly, 4));
  const byLot = unevenness(league, seatSeason(league, atRandom, 4));
  expect(even.games).toBe(1);
  expect(even.seats).toBeLessThan(byLot.seats / 2);
  expect(even.meetings).toBeLessThan(byLot.meetings * 0.7);
});
