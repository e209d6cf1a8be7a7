import { afterAll, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../db/connection.ts";
import { chooseOrMakeClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { addSanguoshaSeason } from "../games/sanguosha/support/season.ts";
import { addSeason } from "../games/werewolf/support/season.ts";
import { fupan } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";

const { location, env, drop } = await migratedDatabase();
afterAll(drop);

const { db, close } = await openDatabase(location);
const club = await chooseOrMakeClub(db);
const judge = { account: await ownerOf(db, club.id) };
await addSeason(db, { club, judge });
await addSanguoshaSeason(db, { club, judge });
await close();

const stats = (...call: string[]) => fupan(["stats", ...call], env);

test("--json gives the counts that scripts rely on, on one line", async () => {
  const { stdout, code } = await stats("--json");
  expect([code, stdout.trim().split("\n").length]).toEqual([0, 1]);
  expect(JSON.parse(stdout)).toEqual({
    werewolf: {
      matches: 4,
      wins: { wolves: 2, good: 2, other: 0 },
      roles: {
        werewolf: { played: 14, won: 8 },
        villager: { played: 14, won: 6 },
        seer: { played: 4, won: 2 },
        witch: { played: 3, won: 1 },
        hunter: { played: 3, won: 1 },
        idiot: { played: 2, won: 1 },
        guard: { played: 2, won: 1 },
      },
      sheriff: { elected: 2, wolf: 1, won: 2 },
      potions: { antidote: 2, poison: 2, poisonOnWolf: 1 },
    },
    sanguosha: {
      matches: 3,
      identities: {
        lord: { played: 3, won: 1 },
        minister: { played: 2, won: 1 },
        outlaw: { played: 3, won: 1 },
        usurper: { played: 3, won: 0 },
      },
    },
  });
});

test("the text gives each rate with its count and interval", async () => {
  const { stdout } = await stats();
  expect(stdout).toContain("4 finished matches");
  expect(stdout).toMatch(/^ +50% +2\/4 +15–85% {2}Seer$/m);
  expect(stdout).toContain("Sanguosha: 3 finished matches");
  expect(stdout).toMatch(/^By identity · Kills\n +1\.00 +2\/2 +0\.27–3\.65 {2}Lord$/m);
});

test("a board and a player are given by name, and Chinese has no English in it", async () => {
  const { stdout } = await stats("--lang", "zh", "--board", "预女猎白", "--player", "小林");
  expect(stdout).toContain("已结束 2 局");
  expect(stdout).toMatch(/^ +100% +1\/1 +21–100% {2}女巫$/m);
  expect(stdout).not.toMatch(/[a-z]/);
});

test.each([
  [["--player", "Nobody"], 1, "no such player"],
  [["--game", "werewolf", "--board", "4"], 1, "standard"],
  [["--from", "2026-02-30"], 2, "a date such as"],
  [["--from", "2026-03-02", "--to", "2026-03-01"], 2, "--to is before --from"],
])("%j exits with %i", async (call, code, words) => {
  const stderr = expect.stringContaining(words);
  expect(await stats("--json", ...call)).toEqual({ code, stdout: "", stderr });
});

test("an empty database has counts of zero", async () => {
  const empty = await migratedDatabase();
  onTestFinished(empty.drop);
  const { stdout } = await fupan(["stats", "--json"], empty.env);
  expect(JSON.parse(stdout).werewolf).toMatchObject({ matches: 0, wins: { good: 0 }, roles: {} });
  expect(JSON.parse(stdout).sanguosha).toEqual({ matches: 0, identities: {} });
});
