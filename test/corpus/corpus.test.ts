import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { foldRecord } from "../../services/engine/history/record.ts";
import { type CheckOutcome, outcomeOf } from "../../services/games/werewolf/formats/story.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { statisticsDefinition } from "../../services/statistics/games.ts";
import { statisticsOf } from "../../services/statistics/statistics.ts";
import { outcome, rejectionOf } from "../games/werewolf/support/sheets.ts";
import { type TestApp, testApp } from "../support/app.ts";

const corpus = process.env.FUPAN_CORPUS;

function matchesIn(folder: string) {
  if (!corpus) return [];
  const lines = readFileSync(join(corpus, `${folder}.expected.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => {
    const { file, ...expected } = JSON.parse(line);
    return {
      file,
      expected: expected as CheckOutcome,
      bytes: readFileSync(join(corpus, folder, file)),
    };
  });
}

function bySeat({ out, ...rest }: CheckOutcome) {
  return { ...rest, out: out.toSorted((one, other) => one.seat - other.seat) };
}

describe.runIf(corpus)("real matches", () => {
  const playable = ["club-core", "club-boards", "fanlang"].flatMap(matchesIn);
  const ids = new Map<string, string>();
  let server: TestApp;
  const upload = async (bytes: Buffer) => {
    const headers = { "content-type": "application/json" };
    return (await server.judge.post("/matches/import", bytes, headers)).json();
  };

  beforeAll(async () => {
    server = await testApp();
    for (const { file, bytes } of playable) ids.set(file, (await upload(bytes)).id);
  });
  afterAll(() => server.close());

  test.each(playable)("$file is judged, replayed and exported as expected", async (match) => {
    const { file, bytes, expected } = match;
    expect(bySeat(outcome(bytes))).toEqual(expected);

    const path = `/matches/${ids.get(file)}`;
    const { events, texts } = (await server.member.get(path)).json();
    expect(bySeat(outcomeOf(foldRecord(werewolf, events).state))).toEqual(expected);
    const audio: Record<string, { text: string }> = JSON.parse(bytes.toString()).audio ?? {};
    const transcripts = Object.values(audio).flatMap(({ text }) => text.trim() || []);
    expect(Object.values(texts)).toEqual(expect.arrayContaining(transcripts));

    const sheet = (await server.member.get(`${path}/sheet`)).rawPayload;
    expect(bySeat(outcome(sheet))).toEqual(expected);
    expect(await upload(sheet)).toMatchObject({ id: ids.get(file), stored: false });
  });

  test("all of them show in the statistics", async () => {
    const count = (wanted: (each: CheckOutcome) => boolean) => {
      return playable.filter(({ expected }) => wanted(expected)).length;
    };
    expect(playable).toHaveLength(36);
    const statistics = await statisticsOf(server.db, { clubId: server.club.id });
    expect(statisticsDefinition({ game: "werewolf" }).summary(statistics)).toMatchObject({
      matches: 36,
      wins: {
        wolves: count(({ winner }) => winner === "wolves"),
        good: count(({ winner }) => winner === "good"),
        other: count(({ winner }) => winner === "other"),
      },
      sheriff: { elected: count(({ sheriff }) => sheriff !== null) },
    });
  });
});

describe.runIf(corpus)("worked cases of the leagues' rules", () => {
  const cases = matchesIn("league-cases");
  const isLegal = ({ expected }: (typeof cases)[number]) => !("ok" in expected);

  test.each(cases.filter(isLegal))("$file is judged as expected", ({ bytes, expected }) => {
    expect(bySeat(outcome(bytes))).toEqual(expected);
  });

  test.each(cases.filter((each) => !isLegal(each)))("$file is refused in a round", ({ bytes }) => {
    expect(rejectionOf(bytes).path).toMatch(/^rounds\[\d\]\./);
  });
});
