import { sql } from "kysely";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { moments } from "../../services/coach/moments/projection.ts";
import type { Versions } from "../../services/engine/contract.ts";
import { games } from "../../services/games/index.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { scores } from "../../services/league/points/rescore.ts";
import { rebuildMatches } from "../../services/matches/rebuild.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { projections, rebuildProjections } from "../../services/projections/index.ts";
import { isBehind } from "../../services/projections/projection.ts";
import { Projector } from "../../services/projections/projector.ts";
import { results } from "../../services/projections/results.ts";
import { adoptVersion } from "../../services/projections/versions.ts";
import { ratings } from "../../services/statistics/ratings/projection.ts";
import { staleBuckets } from "../../services/statistics/rollups/marks.ts";
import { clubSizes, rollups } from "../../services/statistics/rollups/projection.ts";
import { statisticsOf } from "../../services/statistics/statistics.ts";
import { addPlayed, seersBadge } from "../games/werewolf/support/season.ts";
import { testApp } from "../support/app.ts";
import { databaseKinds } from "../support/database.ts";
import { addLeague, names, wonBy } from "../support/league.ts";

// A newer Fupan is played by this one, with its Werewolf changed and a version raised.

const { coach, scoring, statistics: counting } = games[0];
const { overall } = counting.tables;
const { versions, result } = werewolf;
const usual = { versions: { ...versions }, sizes: { ...clubSizes }, measures: overall.measures };

function raise(...raised: (keyof Versions)[]): void {
  for (const name of raised) versions[name]++;
}

async function asOlder(name: keyof Versions, work: () => Promise<unknown>): Promise<void> {
  versions[name]--;
  await work().finally(() => versions[name]++);
}

function changeSeats(change: (seat) => object): void {
  vi.spyOn(werewolf, "result").mockImplementation((state) => {
    const before = result(state);
    return before && { ...before, seats: before.seats.map((it) => ({ ...it, ...change(it) })) };
  });
}

afterEach(() => {
  vi.restoreAllMocks();
  Object.assign(clubSizes, usual.sizes);
  overall.measures = usual.measures;
});

describe.each(databaseKinds)("a new version, on %s", async (kind) => {
  const site = await testApp({ kind });
  const { db, owner } = site;
  afterAll(() => {
    Object.assign(versions, usual.versions);
    return site.close();
  });
  const clubGame = { clubId: site.club.id, game: "werewolf" };
  const add = () => addPlayed(db, site, seersBadge, { players: names });
  const rowsOf = async (table: string) => {
    const everything = sql`select xmin::text, to_jsonb(t) as row from ${sql.table(table)} t order by 2`;
    return (await everything.execute(db)).rows;
  };

  /** What a server does every few seconds. */
  async function look(projector = new Projector(db)): Promise<void> {
    await Promise.all(projections.map((projection) => projector.look(projection)));
  }

  /** A server that is stopped after its first step. */
  function shortLived(): Projector {
    const projector = new Projector(db, { onStep: () => void projector.stop() });
    return projector;
  }

  // More than one step's worth.
  const played = 27;
  for (let match = 0; match < played; match++) await add();

  test("brings a new figure to old matches, across a restart and with two servers", async () => {
    Object.assign(clubSizes, { rolledUp: 1, neverCounted: 2 });
    await look();
    const rated = (await owner.get("/ratings")).json();

    changeSeats(({ seat, figures }) => ({ figures: { ...figures, plays: { first: seat === 1 } } }));
    const first = { count: "coalesce((plays ->> 'first')::boolean::integer, 0)", of: "1" };
    overall.measures = { ...usual.measures, first };
    raise("results", "rollups");
    expect((await verifyMatches(db, games)).faults).toEqual([]);

    await shortLived().look(results);
    expect(await isBehind(db, results, clubGame)).toBe(true);
    const { id: player } = rated.players[0];
    for (const scope of [clubGame, { ...clubGame, player }]) {
      expect(await statisticsOf(db, scope, "may-lag")).toMatchObject({ updating: true });
    }

    await Promise.all([look(), look()]);
    const shown = await statisticsOf(db, clubGame, "may-lag");
    expect(shown.overall.first.count).toBe(played);
    expect(shown.updating).toBeUndefined();
    expect((await owner.get("/ratings")).json()).toEqual(rated);
    expect((await verifyMatches(db, games)).faults).toEqual([]);
  });

  test("is waited for by a command, which has no server to do it", async () => {
    changeSeats(({ seat }) => ({ survived: seat < 3 }));
    raise("results");
    expect((await statisticsOf(db, clubGame)).overall.survived.count).toBe(2 * played);
  });

  test("of the rollups alone is finished by the next server, with nobody asking", async () => {
    Object.assign(clubSizes, { rolledUp: 1, neverCounted: 2 });
    await look();
    overall.measures = { ...usual.measures, seated: { count: "1", of: "1" } };
    raise("rollups");
    await shortLived().look(rollups);
    const marks = () => staleBuckets(db, clubGame, "player", 1);
    expect(await marks()).toHaveLength(1);
    await look();
    expect(await marks()).toEqual([]);
    expect((await statisticsOf(db, clubGame)).overall.seated.count).toBe(12 * played);
  });

  test("of the moments is marked again if its server died before marking", async () => {
    vi.spyOn(coach.teaching, "happenings").mockReturnValue([]);
    vi.spyOn(moments, "markStale").mockRejectedValueOnce(new Error("died"));
    raise("moments");
    await expect(look()).rejects.toThrow("died");
    expect(await rowsOf("moments")).not.toEqual([]);
    await look();
    expect(await rowsOf("moments")).toEqual([]);
  });

  test.each([moments, ratings, rollups])(
    "of $name is left alone by an older server",
    async (it) => {
      Object.assign(clubSizes, { rolledUp: 1, neverCounted: 2 });
      raise(it.name);
      await adoptVersion(db, it, clubGame);
      const state = () => Promise.all(["projections", "stale", "moments_due"].map(rowsOf));
      const before = await state();
      await asOlder(it.name, async () => {
        await new Projector(db).look(it);
        expect(await it.step(db, clubGame)).toBe(false);
        expect(await state()).toEqual(before);
        expect((await statisticsOf(db, clubGame)).matches).toBe(played);
      });
      expect(await it.step(db, clubGame)).toBe(true);
      await look();
    },
  );

  test("reaches a match that an older server ends later, and passes over a damaged one", async () => {
    raise("results");
    const damaged = await add();
    await look();
    await sql`update matches set length = length + 1, result_version = 1 where id = ${damaged}`.execute(
      db,
    );
    await asOlder("results", add);
    changeSeats(() => ({ survived: true }));
    await look();
    expect((await statisticsOf(db, clubGame)).matches).toBe(played + 2);
    const spared = sql`select match_id from match_seats group by 1 having bool_and(survived)`;
    expect((await spared.execute(db)).rows).toHaveLength(1);
    expect(await isBehind(db, results, clubGame)).toBe(false);
  });

  describe("and seasons", () => {
    /** An open season and a closed one, in each of which the wolf Ann has lost one match. */
    async function twoSeasons() {
      const [open, closed] = [await addLeague(site), await addLeague(site)];
      for (const league of [open, closed]) await league.play(wonBy("good"));
      await closed.send("PUT", `${closed.path}/closed`, { closed: true });
      expect(await open.points()).toMatchObject({ Ann: 0, Cy: 5 });
      return { open, closed };
    }

    const changes = {
      results: () => changeSeats(() => ({ won: true })),
      scores: () => vi.spyOn(scoring, "metBy").mockReturnValue(["win", "win-as-good"]),
    };

    test.each(["results", "scores"] as const)(
      "of the %s shows at once in open standings, and in closed ones only once reopened",
      async (name) => {
        const { open, closed } = await twoSeasons();
        const before = await closed.standings();
        changes[name]();
        raise(name);
        expect(await open.points()).toMatchObject({ Ann: 5, Cy: 5 });

        await look();
        await rebuildMatches(db, games);
        await rebuildProjections(db);
        expect(await closed.standings()).toEqual(before);
        await closed.send("PUT", `${closed.path}/closed`, { closed: false });
        expect(await closed.points()).toMatchObject({ Ann: 5, Cy: 5 });
      },
    );

    test("what an older server has scored meanwhile is scored again, but not the reverse", async () => {
      const { open } = await twoSeasons();
      raise("scores");
      await new Projector(db).look(scores);
      const scored = await rowsOf("season_matches");
      await asOlder("scores", () => open.standings());
      expect(await rowsOf("season_matches")).toEqual(scored);

      await asOlder("scores", () => open.play(wonBy("good")).then(() => open.standings()));
      changes.scores();
      expect(await open.points()).toMatchObject({ Ann: 5 });
    });
  });
});
