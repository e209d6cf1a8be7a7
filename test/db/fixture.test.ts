import { readFile } from "node:fs/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../db/connection.ts";
import { seededDice } from "../../services/engine/dice.ts";
import { rewrite } from "../../services/engine/history/correction.ts";
import { restoreBackup } from "../../services/exchange/backup/restore.ts";
import { games } from "../../services/games/index.ts";
import { readMatches } from "../../services/matches/export.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { buildApp } from "../../services/server/app.ts";
import { fixturePassword, fixtures, recordIn } from "../fixtures/fixtures.ts";
import { callerOf, outcomeOf, sessionFrom } from "../support/app.ts";
import { emptyDatabase } from "../support/database.ts";

const context = { id: "again", actor: { account: "" }, now: "", dice: seededDice(1) };

// A failure here means a missing migration. Only before its version's release may a fixture be made
// again, with `npm run fixture`.
describe.each(fixtures)("the database in $name", ({ file, noted }) => {
  test("opens with the same record, and its running match goes on", async () => {
    const { location, drop } = await emptyDatabase();
    onTestFinished(drop);
    await restoreBackup(file, location);
    const { db, close } = await openDatabase(location);
    const app = await buildApp({ db });
    onTestFinished(() => app.close().finally(close));

    expect((await verifyMatches(db, games)).faults).toEqual([]);
    expect(await recordIn(db)).toEqual(JSON.parse(await readFile(noted, "utf8")).matches);

    const signIn = { username: "moon-owner", password: fixturePassword };
    const owner = sessionFrom(app, await callerOf(app).post("/api/session", signIn), "moon");
    // A link that version 0.1 made was promised to show the tables alone.
    const links = db.selectFrom("seasons").select("shares_matches").where("share_key", "<>", "");
    expect(await links.distinct().execute()).toEqual([{ shares_matches: !file.includes("0.1.0") }]);

    const { matches } = (await owner.get("/matches")).json();
    for (const { id } of matches.filter(({ over }) => over)) {
      expect(outcomeOf(await owner.get(`/matches/${id}/sheet`))).toBe("200");
    }
    const logs = await readMatches(
      db,
      games,
      matches.filter(({ over, game }) => over && game === "werewolf"),
    );
    const played = logs.filter(({ record }) => record.steps.length > 1);
    expect(played.length).toBeGreaterThan(0);
    for (const { game, record } of played) {
      // A correction plays every later step again, under today's rules.
      const [{ id, command }] = record.steps;
      const again = rewrite(game, record, [{ step: id, commands: [command] }], context);
      expect(again).toMatchObject({
        ok: true,
        dropped: [],
        state: { ending: record.state.ending },
      });
    }
    const running = matches.find(({ over }) => !over);
    const move = { id: "later", command: { type: "nightfall" } };
    expect((await owner.post(`/matches/${running.id}/commands`, move)).json().sequence).toBe(3);
  });
});
