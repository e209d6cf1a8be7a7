import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { seededDice, shuffle } from "../../services/engine/dice.ts";
import { makeBoardKey } from "../../services/games/werewolf/rules/board.ts";
import { schemePresets } from "../../services/games/werewolf/scoring/schemes.ts";
import { findOrCreateSeason } from "../../services/league/seasons/by-name.ts";
import { placeMatches } from "../../services/league/seasons/placing.ts";
import { rebuildProjections } from "../../services/projections/index.ts";
import { aggregate } from "../../services/statistics/aggregate.ts";
import { countedMatches } from "../../services/statistics/counted-matches.ts";
import { relationsOf } from "../../services/statistics/games.ts";
import { listPlayers } from "../../services/statistics/players.ts";
import type { Filter } from "../../services/statistics/queries.ts";
import { ranksOf } from "../../services/statistics/ranks/ranks.ts";
import { stepRatings } from "../../services/statistics/ratings/projection.ts";
import { rolledUpTables } from "../../services/statistics/rollups/days.ts";
import { staleBuckets } from "../../services/statistics/rollups/marks.ts";
import { clubSizes } from "../../services/statistics/rollups/projection.ts";
import { readRollups } from "../../services/statistics/rollups/read.ts";
import { recount, stepRollups } from "../../services/statistics/rollups/recount.ts";
import { statisticsOf } from "../../services/statistics/statistics.ts";
import {
  addPlayed,
  lostBadge,
  seersBadge,
  smallTable,
  wolfsBadge,
} from "../games/werewolf/support/season.ts";
import { outcomeOf, testApp } from "../support/app.ts";
import { databaseKinds } from "../support/database.ts";

describe.each(databaseKinds)("on %s", async (kind) => {
  const moon = await testApp({ kind });
  const { db, judge, owner } = moon;
  afterAll(moon.close);
  const clubGame = { clubId: moon.club.id, game: "werewolf" };
  const dice = seededDice(5);
  const one = (items) => items[dice(items.length)];
  const anyDay = () =>
    one([null, "2026-01-05", "2026-01-31", "2026-02-06", "2026-03-07", "2026-03-08"]);
  const idOf = async (name: string) => (await findOrCreatePlayer(db, moon.club.id, name)).id;
  const twins = `/players/${await idOf("Twin 0")}/merges/${await idOf("Twin 1")}`;
  const matches: string[] = [];
  const named = {
    game: "werewolf",
    competition: null,
    name: "Spring",
    scheme: schemePresets[0].scheme,
  };
  const season = await findOrCreateSeason(db, moon.club.id, named);

  async function send(command: object) {
    const reply = await judge.post(`/matches/${one(matches)}/commands`, {
      id: randomUUID(),
      command,
    });
    expect(outcomeOf(reply)).toMatch(/^200|409/);
  }

  async function add() {
    const players = shuffle([..."ABCD", null, `Twin ${dice(2)}`], dice);
    const match = one([seersBadge, wolfsBadge, lostBadge, smallTable]);
    matches.push(await addPlayed(db, moon, match, { players, playedOn: anyDay() }));
  }

  const changes = [
    add,
    add,
    () => send({ type: "classify", kind: one(["void", "official", "friendly"]) }),
    () => send({ type: "describe", title: null, playedOn: anyDay() }),
    async () => send({ type: "reseat", players: [{ seat: 1, player: await idOf("Late") }] }),
    () => send({ type: "undo" }),
    () => owner.put(twins),
    () => owner.delete(twins),
    () => {
      const placings = matches.map((matchId) => ({ matchId, stageId: season.firstStageId }));
      return placeMatches(db, { seasonId: season.id, by: null, matches: placings });
    },
    () => db.deleteFrom("season_matches").where("match_id", "=", one(matches)).execute(),
  ];

  const stored = async () => {
    const { rows } = await sql`
      select to_jsonb(ratings)::text from ratings
      union all select to_jsonb(rated_matches)::text from rated_matches order by 1`.execute(db);
    return rows;
  };

  /** Two servers take small steps while the past changes under them. */
  async function churn(step: () => Promise<boolean>, rounds: number) {
    for (let round = 0; round < rounds; round++) {
      await Promise.all([changes[round % changes.length](), step(), step()]);
    }
    while (await step());
  }

  test("ratings kept up step by step end as those worked out afresh", async () => {
    for (let match = 0; match < 6; match++) await add();
    for (const rounds of [7, 12, 4]) {
      await churn(() => stepRatings(db, clubGame, 3), rounds);
      const kept = await stored();
      expect(kept.length).toBeGreaterThan(20);
      await db.updateTable("ratings").set({ mu: 999 }).execute();
      await rebuildProjections(db, moon.club.id);
      expect(await stored()).toEqual(kept);
    }
  });

  const filters = [
    {},
    { kind: "friendly" },
    { season: season.id },
    { board: makeBoardKey(seersBadge.state.board) },
    { from: "2026-02-01" },
    { from: "2026-01-06", to: "2026-03-07" },
    { from: "2026-01-31", to: "2026-01-31", kind: "official" },
    { to: "2026-01-30" },
    { from: "2026-01-31", season: season.id },
  ] as const;

  test("rollups end as a count of the seats, under every filter", async () => {
    const tables = rolledUpTables(clubGame);
    for (const kind of ["official", "friendly"] as const) {
      await addPlayed(db, moon, seersBadge, { kind, playedOn: "2026-01-31" });
    }
    for (const rounds of [0, 11]) {
      await churn(() => stepRollups(db, clubGame), rounds);
      for (const filter of rounds ? filters : [{}]) {
        const scope = { ...clubGame, ...filter };
        const counted = await aggregate(db, relationsOf(scope), tables);
        expect(await readRollups(db, scope, tables)).toEqual(counted);
      }
    }
  });

  test("players, their ranks and the matches behind a figure are listed alike from rollups and from seats", async () => {
    const usual = { ...clubSizes };
    onTestFinished(() => void Object.assign(clubSizes, usual));
    const player = await idOf("A");
    const lists = (filter: Filter) => {
      const figures = [
        { figure: "outcomes.good", page: 2 },
        { figure: "roles.won:seer", only: "misses", page: 1 },
        { figure: "lostBadges.share:tied", only: "hits", page: 1 },
        { figure: "potionPairs.share:poison", only: "misses", page: 3 },
        { figure: "overall.won", only: "hits", page: 99 },
      ] as const;
      const everyone = { search: "", least: 0, sort: "won", page: 1, pageSize: 4 };
      return Promise.all([
        listPlayers(db, clubGame.clubId, { ...filter, ...everyone }),
        ...figures.map((figure) => {
          return countedMatches(db, clubGame.clubId, { ...filter, ...figure, pageSize: 2 });
        }),
        listPlayers(db, clubGame.clubId, { ...filter, ...everyone, sort: "played", least: 2 }),
        listPlayers(db, clubGame.clubId, { ...filter, ...everyone, sort: "ballotsOnWolves" }),
        ranksOf(db, { ...clubGame, season: filter.season, player }),
      ]);
    };
    const counted = await Promise.all(filters.map(lists));
    Object.assign(clubSizes, { rolledUp: 1 });
    expect(await Promise.all(filters.map(lists))).toEqual(counted);
    const found = counted.map(([, { total }]) => total);
    expect(found.filter((total) => total === 0)).toEqual([]);
  });

  test("a great many marks are thinned to one, and then answered", async () => {
    const bucket = await idOf("A");
    await sql`
      insert into stale (club_id, game, kind, bucket)
      select ${clubGame.clubId}::uuid, ${clubGame.game}, 'player', ${bucket}::text
      from generate_series(1, 5000)`.execute(db);
    await recount(db, clubGame, "player");
    const left = await db
      .selectFrom("stale")
      .select("bucket")
      .where("bucket", "=", bucket)
      .where("game", "=", clubGame.game)
      .execute();
    expect(left).toEqual([{ bucket }]);
    while (await stepRollups(db, clubGame));
    expect(await staleBuckets(db, clubGame, "player", 1)).toEqual([]);
  });

  test("in a very large club a page says that it lags, and a script waits", async () => {
    const usual = { ...clubSizes };
    onTestFinished(() => void Object.assign(clubSizes, usual));
    const { matches: before } = await statisticsOf(db, clubGame);
    Object.assign(clubSizes, { rolledUp: 1, neverCounted: 2 });
    await add();
    expect(await statisticsOf(db, clubGame, "may-lag")).toMatchObject({
      matches: before,
      updating: true,
    });
    expect((await statisticsOf(db, clubGame)).matches).toBe(before + 1);

    await add();
    const shown = async () => (await owner.get("/statistics")).json().matches;
    await expect.poll(shown, { timeout: 20_000 }).toBe(before + 2);
  });
});
