import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { habitsTable } from "../../services/analytics/findings/habits.ts";
import { countingOf, relationsOf } from "../../services/analytics/games.ts";
import { rebuildKept } from "../../services/analytics/kept/rebuild.ts";
import { playersTable, stepSums } from "../../services/analytics/kept/recount.ts";
import { clubSizes, keptTally } from "../../services/analytics/kept/sums.ts";
import { countedListing, keptListing } from "../../services/analytics/listing.ts";
import { stepRatings } from "../../services/analytics/ratings/catch-up.ts";
import { statisticsOf } from "../../services/analytics/statistics.ts";
import { tally } from "../../services/analytics/tally.ts";
import { findOrCreatePlayer } from "../../services/clubs/players.ts";
import { seededDice, shuffle } from "../../services/games/dice.ts";
import { outcomeOf, testApp } from "../support/app.ts";
import { databaseKinds } from "../support/database.ts";
import { addPlayed, lostBadge, seersBadge, smallTable, wolfsBadge } from "../support/season.ts";

describe.each(databaseKinds)("on %s", async (kind) => {
  const moon = await testApp({ kind });
  const { db, judge, owner } = moon;
  afterAll(moon.close);
  const ledger = { clubId: moon.club.id, game: "werewolf" };
  const dice = seededDice(5);
  const one = (items) => items[dice(items.length)];
  const anyDay = () => one([null, "2026-01-05", "2026-02-06", "2026-03-07", "2026-04-08"]);
  const idOf = async (name: string) => (await findOrCreatePlayer(db, moon.club.id, name)).id;
  const twins = `/players/${await idOf("Twin 0")}/merges/${await idOf("Twin 1")}`;
  const matches: string[] = [];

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
    () => send({ type: "classify", kind: one(["void", "official"]) }),
    () => send({ type: "describe", title: null, playedOn: anyDay() }),
    async () => send({ type: "reseat", players: [{ seat: 1, player: await idOf("Late") }] }),
    () => send({ type: "undo" }),
    () => owner.put(twins),
    () => owner.delete(twins),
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
      await churn(() => stepRatings(db, ledger, 3), rounds);
      const kept = await stored();
      expect(kept.length).toBeGreaterThan(20);
      await db.updateTable("ratings").set({ mu: 999 }).execute();
      await rebuildKept(db, moon.club.id);
      expect(await stored()).toEqual(kept);
    }
  });

  test("kept sums end as a count of the seats", async () => {
    // A club this small never counts them, so all that a rebuild marked is still due.
    await sql`delete from stale where kind = 'part' and bucket::integer not in (
      select get_byte(uuid_send(id), 0) / 4 from matches)`.execute(db);
    const counting = countingOf(ledger);
    const tables = {
      ...counting.tables,
      habits: habitsTable(counting),
      players: playersTable(ledger),
    };
    for (const rounds of [0, 7]) {
      await churn(() => stepSums(db, ledger), rounds);
      expect(await keptTally(db, ledger, tables)).toEqual(
        await tally(db, relationsOf(ledger), tables),
      );
    }
    const everyone = async (listing) => new Set((await listing(db, ledger, "", "won")).everyone);
    expect(await everyone(keptListing)).toEqual(await everyone(countedListing));
  });

  test("in a very large club a page says that it lags, and a script waits", async () => {
    const usual = { ...clubSizes };
    onTestFinished(() => void Object.assign(clubSizes, usual));
    const { matches: before } = await statisticsOf(db, ledger);
    Object.assign(clubSizes, { kept: 1, neverCounted: 2 });
    await add();
    expect(await statisticsOf(db, ledger, "may-lag")).toMatchObject({
      matches: before,
      updating: true,
    });
    expect((await statisticsOf(db, ledger)).matches).toBe(before + 1);

    await add();
    const shown = async () => (await owner.get("/statistics")).json().matches;
    await expect.poll(shown, { timeout: 20_000 }).toBe(before + 2);
  });
});
