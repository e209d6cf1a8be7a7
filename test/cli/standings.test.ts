import { afterAll, expect, test } from "vitest";
import { openDatabase } from "../../db/connection.ts";
import { chooseOrMakeClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { plainScheme } from "../../services/league/points/scheme.ts";
import { findOrCreateSeason } from "../../services/league/seasons/by-name.ts";
import { placeMatches } from "../../services/league/seasons/placing.ts";
import { fupan } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";
import { wonBy } from "../support/league.ts";
import { addMatch } from "../support/matches.ts";

const { location, env, drop } = await migratedDatabase();
afterAll(drop);

const { db, close } = await openDatabase(location);
const club = await chooseOrMakeClub(db);
const judge = await ownerOf(db, club.id);
// The later season is entered first.
for (const [name, playedOn, winner] of [
  ["Autumn", "2025-10-03", "wolves"],
  ["Spring", "2025-03-07", "good"],
] as const) {
  const season = await findOrCreateSeason(db, club.id, {
    game: "werewolf",
    competition: "Cup",
    name,
    scheme: plainScheme,
  });
  const played = {
    game: werewolf,
    judge,
    commands: wonBy(winner).commands,
    players: ["Ann", null, "Cy"],
    playedOn,
  };
  const matches = [
    { matchId: await addMatch(db, club, played), stageId: season.firstStageId, confirmed: true },
  ];
  await placeMatches(db, { seasonId: season.id, by: null, matches });
}
await close();

test("--json gives the latest season's table, a line a player", async () => {
  const { stdout, code } = await fupan(["standings", "--json"], env);
  expect([code, stdout]).toEqual([
    0,
    '{"player":"Ann","played":1,"won":1,"points":5}\n{"player":"Cy","played":1,"won":0,"points":0}\n',
  ]);
});

test("--season names another, and an unknown name is refused with those there are", async () => {
  const [named, unknown] = await Promise.all(
    ["spring", "Winter"].map((name) => fupan(["standings", "--season", name], env)),
  );
  expect(named.stdout).toMatch(/^ +1 +5 +1 +1 {2}Cy$/m);
  expect([unknown.code, unknown.stderr]).toEqual([
    1,
    expect.stringContaining("Cup Autumn, Cup Spring"),
  ]);
});
