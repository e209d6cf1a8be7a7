import { unzipSync } from "fflate";
import { sql } from "kysely";
import { afterAll, describe, expect, test } from "vitest";
import { foldRecord } from "../../../services/engine/history/record.ts";
import { byId, onlyListed, plain, withheld } from "../../../services/exchange/site/listing.ts";
import { zipOf } from "../../../services/exchange/site/zip.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { testApp } from "../../support/app.ts";
import { addScene, filesOf, markers, speech } from "./scene.ts";

const app = await testApp();
afterAll(app.close);
const scene = await addScene(app);
const { league, match } = scene;

type Files = Record<string, Uint8Array>;

async function download(query = ""): Promise<Files> {
  const reply = await app.owner.get(`${league.path}/site.zip${query}`);
  expect(reply.headers["content-type"]).toBe("application/zip");
  return unzipSync(reply.rawPayload);
}

/** The names of those that are in any file, or in any file's name. */
function found(sought: Record<string, string | Buffer>, files: Files): string[] {
  const bytes = Buffer.concat(
    Object.entries(files)
      .flat()
      .map((part) => Buffer.from(part)),
  );
  return Object.keys(sought).filter((name) => bytes.includes(sought[name]));
}

const link = await league.send("POST", `${league.path}/link`);
const stored = (await app.judge.get(`/matches/${match}`)).json();
const secrets = {
  ...markers,
  ...scene.unpublished,
  undoneStep: `"${scene.undone}"`,
  ownerId: app.owner.account.id,
  judgeId: app.judge.account.id,
  username: app.judge.account.username,
  clubId: app.club.id,
  screenKey: stored.screenKey,
  standingsKey: link.path.split("=")[1],
  unseatedId: await league.idOf(markers.unseatedPlayer),
};

const site = await download();
const read = (name: string) => JSON.parse(Buffer.from(site[`fupan/${name}.json`]).toString());

test("a site holds nothing private", () => {
  expect(found(secrets, site)).toEqual([]);
});

test("the same search finds all of it in the database", async () => {
  const { rows: tables } = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = current_schema`.execute(app.db);
  const files: Files = {};
  for (const { name } of tables) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(app.db);
    files[name] = Buffer.from(JSON.stringify(rows));
  }
  expect(found(secrets, files)).toEqual(Object.keys(secrets));
});

test("it holds the season's finished matches, and says so beforehand", async () => {
  const { pages } = read("site");
  expect(pages.matches).toEqual([match, scene.resultOnly, scene.draft]);
  expect(await league.send("GET", `${league.path}/site`)).toEqual({
    ...{ matches: 3, drafts: 1, players: 6, teams: 2, days: 2 },
    ...{ faces: 1, crests: 1 },
  });
  expect(pages.players).toHaveLength(6);
  expect(read("data/season/standings")).toEqual(await league.standings());
});

test("a replay has the steps that stand, and what was said to the table", () => {
  const replay = read(`data/club/matches/${match}`);
  const [published, whole] = [replay, stored].map(({ events }) => foldRecord(werewolf, events));
  expect(published.steps.map(({ id }) => id)).toEqual(whole.steps.map(({ id }) => id));
  expect(werewolf.result(published.state)).toEqual(werewolf.result(whole.state));
  expect(JSON.stringify(replay)).toContain(speech);
  expect(JSON.stringify(replay)).not.toContain("whispered");
  expect(replay).toMatchObject({ title: "The final", players: stored.players });
});

test("a match's points keep their lines, and lose a withdrawn entry", async () => {
  const { placed } = read(`data/club/matches/${match}-points`);
  expect(placed.seats).toEqual(await league.seats(match));
  expect(placed.entries).toMatchObject([{ kind: "award", reason: null, author: "" }]);
});

test("crests are published, and faces only if asked for", async () => {
  expect(found(scene.pictures, site)).toEqual(["crest"]);
  expect(read("data/club/portraits").faces).toEqual({});
  const withFaces = await download("?faces=1");
  expect(found({ ...scene.pictures, ...secrets }, withFaces)).toEqual(["face", "crest"]);
});

test("a zip that outgrows its limit is refused", async () => {
  await expect(zipOf(await filesOf(app, league.id), 1_000)).rejects.toThrow("fupan publish");
});

describe("a listing", () => {
  const row = { name: "Ann", key: "secret", team: { name: "Red", key: "secret" } };

  test("leaves out, at any depth, a field that it does not name", () => {
    const fields = { name: true, team: plain("name") };
    const listed = { name: "Ann", team: { name: "Red" } };
    const reply = { rows: [row], table: { a: row }, judge: "Olive", added: "secret" };
    const listing = { rows: fields, table: byId(fields), judge: withheld(null) };
    expect(onlyListed(reply, listing)).toEqual({
      rows: [listed],
      table: { a: listed },
      judge: null,
    });
  });

  test("fails where a plain value has become an object", () => {
    expect(() => onlyListed(row, plain("team"))).toThrow("one by one");
  });
});
