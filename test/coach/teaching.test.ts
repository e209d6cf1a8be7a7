import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { momentsOf } from "../../services/engine/teaching/moments.ts";
import { positionAt } from "../../services/engine/teaching/position.ts";
import { readMatchFile } from "../../services/exchange/read.ts";
import { serverGame } from "../../services/games/index.ts";
import { readScenario } from "../../services/games/sanguosha/formats/scenario/read.ts";
import { sanguosha } from "../../services/games/sanguosha/rules/game.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { randomMatch as randomSanguosha } from "../games/sanguosha/support/random-match.ts";
import { scenarioOf } from "../games/sanguosha/support/scenario.ts";
import { randomMatch as randomWerewolf } from "../games/werewolf/support/random-match.ts";
import { checkTeaching } from "./sound.ts";

const corpus = process.env.FUPAN_CORPUS;

test.each([
  { game: werewolf, matches: 30, play: randomWerewolf },
  { game: sanguosha, matches: 3, play: randomSanguosha },
])("random matches of $game.id give sound puzzles and moments", ({ game, matches, play }) => {
  let posed = 0;
  for (let seed = 1; seed <= matches; seed++) posed += checkTeaching(game, play(seed));
  expect(posed).toBeGreaterThan(300);
});

test("a puzzle about Meddle says who is judged, and asks for the card", () => {
  const seats = { 1: "lu-bu, awaits indulgence", 3: "sima-yi, ♥3 peach, ♠7 slash" };
  const { record } = readScenario(scenarioOf(seats, ["3 meddle with peach"], { phase: "start" }));
  const { question, options, played } = positionAt(
    serverGame("sanguosha").coach.teaching,
    record,
    record.steps.at(-1).id,
  ).dilemmaOf(3);
  expect(question.zh).toBe("吕布正在判定，你用【鬼才】改判吗？");
  expect(options.map(({ label }) => label.zh)).toEqual(["鬼才 ♥3【桃】", "鬼才 ♠7【杀】", "放弃"]);
  expect(played).toEqual([options[0].key]);
});

test.runIf(corpus).each(["club-core", "club-boards", "fanlang"])("so does all of %s", (folder) => {
  for (const name of readdirSync(join(corpus, folder))) {
    const { record } = readMatchFile(readFileSync(join(corpus, folder, name)), "");
    expect(checkTeaching(werewolf, record), name).toBeGreaterThan(0);
    expect(momentsOf(serverGame("werewolf").coach.teaching, record), name).not.toEqual([]);
  }
});
