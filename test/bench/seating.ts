import {
  atRandom,
  entrantsOf,
  evenly,
  type League,
  seatSeason,
  unevenness,
} from "../support/seating.ts";

// How even a simulated season comes out, against seating by lot.

const seeds = 20;
const season = { days: 10, gamesADay: 3 };
const leagues: Record<string, League> = {
  "12 teams of 3, 2 tables of 12": {
    ...season,
    entrants: entrantsOf(Array(12).fill(3)),
    tables: 2,
    seats: 12,
  },
  "40 players, 3 tables of 12": {
    ...season,
    entrants: entrantsOf(Array(40).fill(0)),
    tables: 3,
    seats: 12,
  },
  "9 teams of 2, 2 tables of 8": {
    ...season,
    entrants: entrantsOf(Array(9).fill(2)),
    tables: 2,
    seats: 8,
  },
};

for (const [name, league] of Object.entries(leagues)) {
  for (const [seating, seater] of Object.entries({ evenly, atRandom })) {
    const runs = Array.from({ length: seeds }, (_, seed) => {
      return unevenness(league, seatSeason(league, seater, seed));
    });
    const means = (["mates", "games", "seats", "meetings"] as const).map((figure) => {
      return [figure, (runs.reduce((sum, run) => sum + run[figure], 0) / seeds).toFixed(1)];
    });
    console.log(JSON.stringify({ league: name, seating, ...Object.fromEntries(means) }));
  }
}
