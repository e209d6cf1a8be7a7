import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openDatabase } from "../../db/connection.ts";
import { chooseOrMakeClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { erasePlayer } from "../../services/clubs/players/erasing.ts";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { setFace } from "../../services/clubs/portraits/faces.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { plainScheme } from "../../services/league/points/scheme.ts";
import { findOrCreateSeason } from "../../services/league/seasons/by-name.ts";
import { placeMatches } from "../../services/league/seasons/placing.ts";
import { listFiles } from "../../services/server/page-files.ts";
import { fupan, linesOf } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";
import { wonBy } from "../support/league.ts";
import { addMatch } from "../support/matches.ts";

const { location, env, drop } = await migratedDatabase();
const { db, close } = await openDatabase(location);
const folder = mkdtempSync(join(tmpdir(), "fupan-publish-"));
const out = join(folder, "site");
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await close().finally(drop);
});

const club = await chooseOrMakeClub(db);
const judge = await ownerOf(db, club.id);
const named = { game: "werewolf", competition: "Cup", name: "<Spring>", scheme: plainScheme };
const season = await findOrCreateSeason(db, club.id, named);
const played = {
  game: werewolf,
  judge,
  commands: wonBy("good").commands,
  players: ["Zebedee", "Bo"],
};
const matchId = await addMatch(db, club, played);
const matches = [{ matchId, stageId: season.firstStageId, confirmed: true }];
await placeMatches(db, { seasonId: season.id, by: null, matches });
const player = await findOrCreatePlayer(db, club.id, "Zebedee");
await setFace(db, club.id, player.id, Buffer.from("His likeness"));

const written = () =>
  [...listFiles(out)].map((path) => readFileSync(join(out, path), "utf8")).join();

test("a dry run only says what would become public", async () => {
  const { code, stdout } = await fupan(["publish", "--out", out, "--dry-run"], env);
  expect([code, existsSync(out)]).toEqual([0, false]);
  expect(stdout).toMatch(/of Cup <Spring>:\n.*point: 1 .*\n.*results: 2\n/);
  expect(stdout).toContain("faces: 0 (--faces adds 1)");
});

test("an erased player is gone once the site is published again", async () => {
  const call = ["publish", "--out", out, "--season", "<spring>", "--faces", "--json"];
  const first = await fupan(call, env);
  expect(first.stderr).toContain("Anyone with the site's address");
  expect(linesOf(first.stdout)).toMatchObject([
    { out, matches: 1, faces: 1, files: listFiles(out).size },
  ]);
  expect(readFileSync(join(out, "index.html"), "utf8")).toContain("Cup &lt;Spring&gt;</title>");
  expect(written().match(/Zebedee|His likeness/g)).toEqual(
    expect.arrayContaining(["Zebedee", "His likeness"]),
  );

  await erasePlayer(db, club.id, player);
  expect((await fupan(call, env)).code).toBe(0);
  expect(written().match(/Zebedee|His likeness/g)).toBeNull();
});
