import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "kysely";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { dump } from "../../db/backup/dump.ts";
import { tableNames } from "../../db/backup/tables.ts";
import { openDatabase } from "../../db/connection.ts";
import { games } from "../../services/games/registry.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { restoreBackup } from "../../services/records/backup/restore.ts";
import { saveBackup } from "../../services/records/backup/write.ts";
import { buildApp } from "../../services/server/app.ts";
import { addScene } from "../server/permission-scene.ts";
import { callerOf, password } from "../support/app.ts";
import { fupan } from "../support/cli.ts";
import { emptyDatabase } from "../support/database.ts";

const folder = await mkdtemp(join(tmpdir(), "fupan-backups-"));
const place = await emptyDatabase();
const home = await openDatabase(place.location);
const app = await buildApp(home);
afterAll(async () => {
  await app.close().finally(home.close);
  await Promise.all([place.drop(), rm(folder, { recursive: true })]);
});

const scene = await addScene(app, home.db, "private");
const neighbour = await addScene(app, home.db, "private");
const running = await scene.play(['"引号", (括号) \\ 🐺'], [{ type: "deal" }]);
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

async function ownersDownload() {
  return (await scene.cast.owner.get("/backup")).rawPayload;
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

test("an owner's download has the club, but no secret and nothing of another club", async () => {
  const { member, owner } = scene.cast;
  const notes = { member: "private", owner: "private", shared: "club" };
  for (const [name, audience] of Object.entries(notes)) {
    const author = name === "owner" ? owner : member;
    await sql`insert into comments (id, match_id, step, place, author_id, audience, words, arrows)
      values (gen_random_uuid(), ${scene.ids.match}, 'c1', '{}', ${author.account.id}, ${audience},
        ${`note of ${name}`}, '[]')`.execute(home.db);
  }
  const file = await ownersDownload();
  const text = linesOf(file).join("\n");
  for (const kept of ["note of owner", "note of shared"]) expect(text).toContain(kept);
  const foreign = Object.values(neighbour.ids).filter((id) => id.length > 30);
  for (const secret of [running, "scrypt", "note of member", neighbour.slug, ...foreign]) {
    expect(text).not.toContain(secret);
  }

  await writeFile(fileOf("club"), file);
  const { location } = await anotherPlace();
  await restoreBackup(fileOf("club"), location);
  const { db, close } = await openDatabase(location);
  const restored = await buildApp({ db });
  onTestFinished(() => restored.close().finally(close));
  const verified = await verifyMatches(db, games);
  expect([verified.faults, verified.matches > 0]).toEqual([[], true]);
  const signIn = { username: owner.account.username, password };
  expect((await callerOf(restored).post("/api/session", signIn)).statusCode).toBe(401);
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
  expect(await restoreBackup(fileOf("good"), location)).toBe(lines.length - 2);
});

test("a finished match shows its last event's hash, on its page and in its sheet", async () => {
  const { match } = scene.ids;
  const events = home.db.selectFrom("events").select("hash").where("match_id", "=", match);
  const { hash } = await events.orderBy("sequence", "desc").executeTakeFirstOrThrow();
  for (const path of [`/matches/${match}`, `/matches/${match}/sheet`]) {
    expect((await scene.cast.member.get(path)).json().hash).toBe(hash);
  }
  expect((await scene.cast.owner.get(`/matches/${running}`)).json().hash).toBeNull();
});
