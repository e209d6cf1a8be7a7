import { expect, onTestFinished, test } from "vitest";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { standard, table } from "../games/werewolf/support/match.ts";
import { sheetOf } from "../games/werewolf/support/sheets.ts";
import { testApp } from "../support/app.ts";
import { addMatch } from "../support/matches.ts";

test("whoever imports a sheet is not said to have judged it", async () => {
  const { db, club, owner, judge, member, close } = await testApp();
  onTestFinished(close);
  const isImporter = async (id: string) =>
    (await member.get(`/matches/${id}`)).json().judgeIsImporter;
  const sheet = sheetOf([{ night: {} }], { result: { winner: "good", called: "Time is up" } });
  const { id } = (await judge.post("/matches/import", sheet)).json();
  expect(await isImporter(id)).toBe(true);

  const { commands } = table(standard);
  const judged = await addMatch(db, club, { game: werewolf, judge: judge.account, commands });
  expect(await isImporter(judged)).toBe(false);
  await owner.post(`/matches/${id}/commands`, { id: "mine", command: { type: "take-over" } });
  expect(await isImporter(id)).toBe(false);
});
