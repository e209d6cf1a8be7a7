import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { clubLimits } from "../../services/clubs/capacity.ts";
import { resumeSession, sessionLimit, startSession } from "../../services/clubs/sessions.ts";
import { seededDice } from "../../services/engine/dice.ts";
import { jobs } from "../../services/server/worker/jobs.ts";
import { digestOf } from "../server/permissions/setup.ts";
import { addAccount, outcomeOf, password, secretOf, testApp } from "../support/app.ts";
import { csvOf, longSeason, mapColumn } from "../support/spreadsheets.ts";

const { db, close, club, owner, stranger, other } = await testApp();
afterAll(close);

/** Reaching the real limits would take seconds. */
async function withRoomFor(table: keyof typeof clubLimits, more: number, run: () => Promise<void>) {
  const real = clubLimits[table];
  const { rows } = await sql`select from ${sql.table(table)} where club_id = ${club.id}`.execute(
    db,
  );
  clubLimits[table] = rows.length + more;
  await run().finally(() => {
    clubLimits[table] = real;
  });
}

const imported = async (rows: string[][], by = owner) => {
  return outcomeOf(await by.post("/tables/import", csvOf(rows), { "content-type": "text/csv" }));
};

test("a full club takes no new player, and still finds those that it has", () =>
  withRoomFor("players", 1, async () => {
    const add = async (name: string) => outcomeOf(await owner.post("/players", { name }));
    expect([await add("A"), await add("B"), await add("a")]).toEqual([
      "200",
      "409 club-limit",
      "200",
    ]);
  }));

test("nor a season, made by hand or by a table", () =>
  withRoomFor("seasons", 1, async () => {
    const add = async (name: string) => {
      return outcomeOf(await owner.post("/seasons", { id: randomUUID(), game: "werewolf", name }));
    };
    expect([await add("A"), await add("B")]).toEqual(["200", "409 club-limit"]);
    // Not by its route, since the worker thread has the real limits.
    const bytes = csvOf(longSeason(1, 12, seededDice(1)));
    const job = jobs.importSpreadsheet(db, { clubId: club.id, accountId: owner.account.id, bytes });
    await expect(job).rejects.toMatchObject({ kind: "conflict", refusal: { code: "club-limit" } });
  }));

test("nor a member, with an account or without", () =>
  withRoomFor("memberships", 0, async () => {
    const secret = secretOf((await owner.post("/invitations", { role: "member" })).json().path);
    const account = { username: "newcomer", password };
    const replies = [
      await stranger.post("/api/links/invitation", { secret, account }),
      await other.member.post("/api/links/invitation", { secret }),
    ];
    expect(replies.map(outcomeOf)).toEqual(["409 club-limit", "409 club-limit"]);
  }));

test.each([
  ["战队名", (row: number) => row],
  ["阶段", (row: number) => Math.floor((row - 2) / 12)],
  ["分组", (row: number) => Math.floor((row - 2) / 12)],
])("a table with too many a %s for a season is refused whole", async (head, numberOf) => {
  const season = longSeason(33, 12, seededDice(1));
  const rows = season[0].includes(head) ? season : season.map((cells) => [...cells, head]);
  const before = await digestOf(db);
  const spread = mapColumn(rows, head, (_, row) => `第${numberOf(row)}`);
  expect(await imported(spread, other.owner)).toBe("400 season-limit");
  expect(await digestOf(db)).toEqual(before);
});

test("one sign-in too many ends one of the account's other sessions", async () => {
  const { id } = await addAccount(db, "restless");
  const secrets: string[] = [];
  for (let count = 0; count <= sessionLimit; count++) secrets.push(await startSession(db, id));
  const left = await Promise.all(secrets.map((secret) => resumeSession(db, secret)));
  expect(left.filter(Boolean)).toHaveLength(sessionLimit);
  expect(left.at(-1)).toBeDefined();
});
