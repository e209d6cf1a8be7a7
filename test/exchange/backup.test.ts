import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "kysely";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { dump } from "../../db/backup/dump.ts";
import { tableNames } from "../../db/backup/tables.ts";
import { openDatabase } from "../../db/connection.ts";
import { recoveryLink } from "../../services/clubs/recovery.ts";
import { restoreBackup } from "../../services/exchange/backup/restore.ts";
import { saveBackup } from "../../services/exchange/backup/write.ts";
import { games } from "../../services/games/index.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { buildApp } from "../../services/server/app.ts";
import { fixturePassword, fixtures } from "../fixtures/fixtures.ts";
import { callerOf, outcomeOf, secretOf, sessionFrom, type TestCaller } from "../support/app.ts";
import { fupan } from "../support/cli.ts";
import { emptyDatabase } from "../support/database.ts";

const folder = await mkdtemp(join(tmpdir(), "fupan-backups-"));
const place = await emptyDatabase();
// Two clubs with something in every table.
await restoreBackup(fixtures.at(-1).file, place.location);
const home = await openDatabase(place.location);
const app = await buildApp(home);
afterAll(async () => {
  await app.close().finally(home.close);
  await Promise.all([place.drop(), rm(folder, { recursive: true })]);
});

const signIn = { username: "moon-owner", password: fixturePassword };
const owner = sessionFrom(app, await callerOf(app).post("/api/session", signIn), "moon");
const [running, finished] = await Promise.all(
  ["running", "over"].map(async (status) => {
    return (await owner.get(`/matches?status=${status}`)).json().matches[0].id;
  }),
);
const fileOf = (name: string) => join(folder, name);
const linesOf = (file: Buffer) => gunzipSync(file).toString().trimEnd().split("\n");
const rowsIn = async (name: string) =>
  linesOf(await readFile(fileOf(name)))
    .slice(1)
    .sort();

async function anotherPlace(kind?: "embedded") {
  const another = await emptyDatabase(kind);
  onTestFinished(another.drop);
  return another;
}

async function pagesOf(reader: TestCaller) {
  const paths = ["/matches?status=over", "/statistics", "/ratings", "/boards", "/studies"];
  const { seasons } = (await reader.get("/seasons")).json();
  paths.push(...seasons.map(({ id }) => `/seasons/${id}/standings`), "/moments?moment=knife");
  const replies = await Promise.all(paths.map((path) => reader.get(path)));
  expect(replies.map(outcomeOf)).toEqual(paths.map(() => "200"));
  return replies.map((reply) => reply.json());
}

async function ownersDownload() {
  return (await owner.get("/backup")).rawPayload;
}

test("a backup knows of every table", async () => {
  const { rows } = await sql<{ name: string }>`select tablename as name from pg_tables
    where schemaname = 'public' and tablename not like 'kysely%'`.execute(home.db);
  expect(rows.map(({ name }) => name).sort()).toEqual(tableNames.toSorted());
});

test("every row goes to the embedded database and back, and the triggers guard it again", async () => {
  await saveBackup(dump(home, null), fileOf("first"));
  const [embedded, last] = [await anotherPlace("embedded"), await anotherPlace()];
  for (const [env, from, to] of [
    [embedded.env, "first", "second"],
    [last.env, "second", "third"],
  ] as const) {
    expect(await fupan(["restore", fileOf(from)], env)).toMatchObject({ code: 0, stderr: "" });
    expect((await fupan(["backup", fileOf(to)], env)).code).toBe(0);
  }
  expect((await rowsIn("first")).join()).toContain(running);
  expect(await rowsIn("third")).toEqual(await rowsIn("first"));

  const { db, close } = await openDatabase(last.location);
  const emptied = sql`delete from events`.execute(db);
  await expect(emptied.finally(close)).rejects.toThrow("append-only");
  await expect(restoreBackup(fileOf("first"), last.location)).rejects.toMatchObject({
    refusal: { code: "database-not-empty" },
  });
});

test("an owner's download has no secret, and nothing of the other club", async () => {
  const lines = linesOf(await ownersDownload());
  const text = lines.join("\n");
  for (const kept of ["note of owner", "shared note"]) expect(text).toContain(kept);
  for (const secret of [running, "scrypt", "note of member"]) expect(text).not.toContain(secret);

  const { rows } = await sql<{ clubId: string; accountId: string }>`
    select club_id as "clubId", account_id as "accountId" from memberships
    join accounts on id = account_id where username = 'sun-owner'`.execute(home.db);
  await saveBackup(dump(home, rows[0]), fileOf("sun"));
  // Only random ids: that of a board's rating is a hash, which two clubs may share.
  const idsIn = (all: string) => new Set(all.match(/\w{8}-\w{4}-4\w{3}-[89ab]\w{3}-\w{12}/g));
  const foreign = idsIn((await rowsIn("sun")).join());
  expect(foreign).toContain(rows[0].clubId);
  expect([...idsIn(text)].filter((id) => foreign.has(id))).toEqual([]);
});

test("on a new server, the download gives its owner the same club again", async () => {
  const pages = await pagesOf(owner);
  await writeFile(fileOf("club"), await ownersDownload());
  const { location, env } = await anotherPlace();
  expect((await fupan(["restore", fileOf("club")], env)).stderr).toContain("fupan recover");
  const { db, close } = await openDatabase(location);
  const restored = await buildApp({ db });
  onTestFinished(() => restored.close().finally(close));
  expect((await verifyMatches(db, games)).faults).toEqual([]);

  const stranger = callerOf(restored);
  expect((await stranger.post("/api/session", signIn)).statusCode).toBe(401);
  const secret = secretOf((await recoveryLink(db, {})).path);
  await stranger.post("/api/links/reset", { secret, password: signIn.password });
  const again = sessionFrom(restored, await stranger.post("/api/session", signIn), "moon");
  expect(await pagesOf(again)).toEqual(pages);

  // The table whose match was running can be started afresh.
  const { days } = (await again.get("/match-days")).json();
  const day = days.find(({ playedOn }) => playedOn === "2026-03-13");
  const start = { id: crypto.randomUUID(), sitting: 1, table: 1 };
  expect((await again.post(`/match-days/${day.id}/matches`, start)).statusCode).toBe(201);
});

test("a file that is not whole restores nothing, and leaves the database fit for a good one", async () => {
  const file = await ownersDownload();
  const lines = linesOf(file);
  const packed = (changed: string[]) => gzipSync(`${changed.join("\n")}\n`);
  const later = JSON.parse(lines[0]);
  later.migrations.push("9999-later");
  const club = lines.findIndex((line) => line.startsWith('["clubs"'));
  const { location } = await anotherPlace();
  for (const [code, bytes] of [
    ["not-a-backup", Buffer.from("座位,选手")],
    ["not-a-backup", packed(["{}"])],
    ["newer-backup", packed(lines.with(0, JSON.stringify(later)))],
    ["damaged-backup", file.subarray(0, -30)],
    ["damaged-backup", packed(lines.slice(0, -1))],
    ["damaged-backup", packed(lines.with(club, '["clubs","(1,2)"]'))],
    ["damaged-backup", packed(lines.with(club, '["pg_class","()"]'))],
    ["damaged-backup", packed(lines.with(club, lines[club + 1]))],
  ] as const) {
    await writeFile(fileOf("bad"), bytes);
    await expect(restoreBackup(fileOf("bad"), location)).rejects.toMatchObject({
      refusal: { code },
    });
  }
  await writeFile(fileOf("good"), file);
  expect((await restoreBackup(fileOf("good"), location)).rows).toBe(lines.length - 2);
});

test("a finished match shows its last event's hash, on its page and in its sheet", async () => {
  const match = finished;
  const events = home.db.selectFrom("events").select("hash").where("match_id", "=", match);
  const { hash } = await events.orderBy("sequence", "desc").executeTakeFirstOrThrow();
  for (const path of [`/matches/${match}`, `/matches/${match}/sheet`]) {
    expect((await owner.get(path)).json().hash).toBe(hash);
  }
  expect((await owner.get(`/matches/${running}`)).json().hash).toBeNull();
});
