import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { seededDice, shuffle } from "../../services/engine/dice.ts";
import { makeBoardKey } from "../../services/games/werewolf/rules/board.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { measureNames } from "../../services/games/werewolf/words/figures.ts";
import { storeMatches } from "../../services/matches/bulk-store.ts";
import { countedMatches } from "../../services/statistics/counted-matches.ts";
import { playerNamed } from "../../services/statistics/players.ts";
import { ranksOf } from "../../services/statistics/ranks/ranks.ts";
import { statisticsOf } from "../../services/statistics/statistics.ts";
import { randomMatch } from "../games/werewolf/support/random-match.ts";
import { testApp } from "../support/app.ts";
import { fractionsIn, ratesIn } from "../support/figures.ts";
import { wholeMatch } from "../support/matches.ts";
import { contested } from "./contested.ts";
import { plainCount } from "./plain-count.ts";
import { accusedWolf, badgeToCupid } from "./rare-plays.ts";

const { db, club, judge, close } = await testApp();
afterAll(close);

const names = [..."ABCDEFGHIJKLMNOPQRSTUVWX"];
const days = ["2026-01-31", "2026-02-01", "2026-02-14", "2026-03-01"];
const dice = seededDice(7);
const games = Array.from({ length: 93 }, (_, seed) => {
  // Random play seldom sets a real seer against a false one.
  const match = seed < 84 ? randomMatch(seed) : [contested, accusedWolf, badgeToCupid][seed % 3];
  return {
    match,
    board: makeBoardKey(match.state.board),
    finished: dice(10) > 0,
    playedOn: days[dice(days.length + 1)] ?? null,
    kind: (["official", "official", "official", "friendly", "friendly", "void"] as const)[dice(6)],
    players: shuffle([...names, null, null], dice).slice(0, match.state.seats),
  };
});
const wholes = games.map(({ match, finished, ...details }) => {
  const commands = finished ? match.commands : match.commands.slice(0, -1);
  return wholeMatch({ ...details, game: werewolf, judge: judge.account, commands });
});
await storeMatches(db, club.id, wholes);

const perhaps = <Value>(values: readonly Value[]) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, fc.constantFrom(...values));
const filters = fc.record({
  from: perhaps(days),
  to: perhaps(days),
  kind: perhaps(["official", "friendly"] as const),
  board: perhaps(games.map(({ board }) => board)),
  name: perhaps(names),
});

function passing({ from, to, kind, board, name }) {
  return games
    .filter((game) => game.finished && game.kind !== "void")
    .filter(({ playedOn }) => !from || (playedOn && playedOn >= from))
    .filter(({ playedOn }) => !to || (playedOn && playedOn <= to))
    .filter((game) => (!kind || game.kind === kind) && (!board || game.board === board))
    .filter(({ players }) => !name || players.includes(name))
    .map((game) => ({ ...game, own: name && game.players.indexOf(name) + 1 }));
}

async function scopeOf({ name, ...filter }) {
  return { ...filter, clubId: club.id, player: name && (await playerNamed(db, club.id, name)).id };
}

test("under any filter, every figure is that of a plain count of the facts", async () => {
  const happened = new Set<string>();
  await fc.assert(
    fc.asyncProperty(filters, async (filter) => {
      const statistics = await statisticsOf(db, await scopeOf(filter));
      expect(statistics.matches).toBe(passing(filter).length);
      expect(fractionsIn(statistics)).toEqual(plainCount(passing(filter)));
      for (const { figure, count } of ratesIn(statistics)) {
        if (count > 0) happened.add(figure.split(":")[0]);
      }
    }),
    { seed: 3, numRuns: 40, examples: [[{}], [{ name: "A" }]] },
  );
  // Agreeing on zeros would prove little.
  const measures = Object.entries(measureNames).flatMap(([table, named]) => {
    return Object.keys(named).map((measure) => `${table}.${measure}`);
  });
  expect(measures.filter((measure) => !happened.has(measure))).toEqual([]);
});

test("a rank is the place of a player's rate among those of all who have enough matches", async () => {
  const scopes = await Promise.all(names.map((name) => scopeOf({ name, namesakes: "joined" })));
  const everyone = await Promise.all(
    scopes.map(async (scope) => ratesIn(await statisticsOf(db, scope)).filter(({ of }) => of > 0)),
  );
  const found = [];
  for (const index of [0, 1, 2]) {
    const { ranks } = await ranksOf(db, scopes[index]);
    for (const { figure, first, ...place } of ranks) {
      const rates = everyone.flat().filter((rate) => rate.figure === figure);
      const least = Math.min(10, Math.ceil(Math.max(...rates.map(({ matches }) => matches)) / 3));
      const field = rates.filter(({ matches }) => matches >= least);
      const own = everyone[index].find((rate) => rate.figure === figure);
      const leads = field.map(({ count, of }) => {
        return (count * own.of - own.count * of) * (first === "low" ? -1 : 1);
      });
      const isRanked = field.includes(own);
      expect({ figure, ...place }).toEqual({
        figure,
        least,
        among: field.length,
        rank: isRanked ? leads.filter((lead) => lead > 0).length + 1 : null,
        behind: isRanked ? leads.filter((lead) => lead < 0).length : 0,
      });
      found.push(figure.split(".")[0], first, isRanked);
    }
  }
  const kinds = ["overall", "roles", "sides", "sheriffs", "potions", "high", "low", "most"];
  expect(new Set(found)).toEqual(new Set([...kinds, true, false]));
});

test.each([{}, { name: "B" }])(
  "the matches behind each measure add up to it: %o",
  async (filter) => {
    const scope = await scopeOf(filter);
    const rates = ratesIn(await statisticsOf(db, scope));
    const oneOfEach = new Map(rates.map((rate) => [rate.figure.split(":")[0], rate]));
    for (const { estimate, ...rate } of oneOfEach.values()) {
      const query = { ...scope, figure: rate.figure, page: 1, pageSize: 100 };
      const { matches, total } = await countedMatches(db, club.id, query);
      const sum = (part) => matches.reduce((all, match) => all + match[part], 0);
      expect({ figure: rate.figure, count: sum("count"), of: sum("of"), matches: total }).toEqual(
        rate,
      );
    }
  },
);
