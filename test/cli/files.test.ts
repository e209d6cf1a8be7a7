import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { scenarioPath, scenarioText } from "../games/sanguosha/support/files.ts";
import { examplePath, exampleText, outcome, sheetOf } from "../games/werewolf/support/sheets.ts";
import { fupan, linesOf } from "../support/cli.ts";

const folder = await mkdtemp(join(tmpdir(), "fupan-records-"));
afterAll(() => rm(folder, { recursive: true }));

async function saved(name: string, sheet: object) {
  await writeFile(join(folder, name), JSON.stringify(sheet));
  return join(folder, name);
}

const faulty = await saved("faulty.json", sheetOf([{ night: { check: 9 } }]));

test("check prints a line for each file, in order, and exits 1 if any is refused", async () => {
  const { code, stdout } = await fupan(["check", faulty, examplePath, "absent.json", "--json"]);
  const error = { path: "rounds[0].night.check", message: "The seer checks another seat." };
  expect(linesOf(stdout)).toMatchObject([
    { file: faulty, ok: false, error },
    { file: examplePath, ok: true, ...outcome(exampleText) },
    { file: "absent.json", ok: false, error: { message: "There is no such file." } },
  ]);
  expect(code).toBe(1);
});

test("check tells a story, in which a title cannot steer the terminal", async () => {
  const file = await saved("story.json", { ...JSON.parse(exampleText), title: "\u001b[2J周五" });
  const { code, stdout } = await fupan(["check", file, "--lang", "zh"]);
  expect(stdout).toContain("第2天：昨夜死亡的是2号（被毒）、3号（被刀）。");
  expect(stdout).not.toContain("\u001b");
  expect(code).toBe(0);
});

test("--as gives the same bytes for two matches that differ in what the viewer cannot know", async () => {
  const result = { winner: "good", called: "conceded" };
  const files = [
    await saved("knifed.json", sheetOf([{ night: { kill: 6, check: 1 } }], { result })),
    await saved("poisoned.json", sheetOf([{ night: { poison: 6, check: 2 } }], { result })),
  ];
  const seenAs = async (viewer: string) => {
    const { stdout } = await fupan(["check", ...files, "--json", "--as", viewer]);
    return linesOf(stdout).map(({ seen }) => JSON.stringify(seen));
  };
  const [villager, seer] = await Promise.all([seenAs("5"), seenAs("9")]);
  expect(villager[0]).toBe(villager[1]);
  expect(villager[0]).toContain('{"seat":6,"cause":"hidden"}');
  expect(villager[0]).not.toContain('"seat":1,');
  expect(seer[0]).not.toBe(seer[1]);
});

test("check runs a scenario, and --as keeps from a viewer what he cannot know", async () => {
  const other = JSON.parse(scenarioText);
  other.pile[3] = "peach-garden";
  const files = [scenarioPath, await saved("scenario.json", other)];
  const [told, spectator, guoJia] = await Promise.all([
    fupan(["check", scenarioPath, "--lang", "zh"]),
    ...["spectator", "3"].map((viewer) => fupan(["check", ...files, "--json", "--as", viewer])),
  ]);
  expect(told.stdout).toContain("大乔对郭嘉发动【流离】。");
  expect(told.stdout).toContain("3号 · 郭嘉 · 反贼 · 体力 1/3 · 手牌：♥3【五谷丰登】");
  const [unseen, seen] = [spectator, guoJia].map(({ stdout }) =>
    linesOf(stdout).map(({ file, ...line }) => line),
  );
  expect(unseen[0]).toEqual(unseen[1]);
  expect(unseen[0].table.seats[2]).toMatchObject({ identity: null, hp: 1, hand: [null] });
  expect(seen.map(({ table }) => table.seats[2].hand)).toEqual([
    ["♥3 harvest"],
    ["♥A peach-garden"],
  ]);
});

test("import makes the first club, and what export writes is read back as already there", async () => {
  const [data, out] = [["--data", join(folder, "data"), "--json"], join(folder, "out")] as const;
  const running = await saved("running.json", sheetOf([{ night: {} }]));
  const first = await fupan(["import", examplePath, faulty, running, examplePath, ...data]);
  expect(linesOf(first.stdout).at(-1)).toEqual({ imported: 2, skipped: 1, refused: 1 });
  expect(first.code).toBe(1);

  const exported = await fupan(["export", "--out", out, ...data]);
  expect(linesOf(exported.stdout)).toMatchObject([{ exported: 1, unfinished: 1 }]);
  const [name = ""] = await readdir(out);
  expect(JSON.parse(await readFile(join(out, name), "utf8"))).toMatchObject(
    JSON.parse(exampleText),
  );

  const again = await fupan(["import", out, ...data]);
  expect(linesOf(again.stdout).at(-1)).toEqual({ imported: 0, skipped: 1, refused: 0 });
  expect(again.code).toBe(0);
});

test("simulate prints its counts, and a game that it lacks is a wrong call", async () => {
  const { stdout } = await fupan(["simulate", "werewolf", "--matches", "3", "--players", "9"]);
  const [line] = linesOf(stdout);
  expect(Object.keys(line)).toEqual(["matches", "finished", "wins", "commands", "seconds"]);
  expect(line.wins.wolves + line.wins.good).toBe(3);
  expect((await fupan(["simulate", "chess", "--matches", "3"])).code).toBe(2);
});
