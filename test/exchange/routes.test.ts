import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { findClub } from "../../services/clubs/clubs.ts";
import { fileLimits } from "../../services/exchange/limits.ts";
import { writeSheet } from "../../services/games/sanguosha/formats/sheet/write.ts";
import { physicalSheet, recorded, scenarioText } from "../games/sanguosha/support/files.ts";
import { randomMatch } from "../games/sanguosha/support/random-match.ts";
import { table } from "../games/werewolf/support/match.ts";
import { exampleText, outcome, sheetOf } from "../games/werewolf/support/sheets.ts";
import { outcomeOf, type TestCaller, testApp } from "../support/app.ts";

const server = await testApp();
afterAll(server.close);
const { judge, member, other, db } = server;

function upload(caller: TestCaller, file: object | string, headers = {}) {
  const bytes = Buffer.isBuffer(file)
    ? file
    : Buffer.from(typeof file === "string" ? file : JSON.stringify(file));
  return caller.post("/matches/import", bytes, {
    "content-type": "application/octet-stream",
    ...headers,
  });
}

const example = (title: string) => ({ ...JSON.parse(exampleText), title });

async function rowCounts() {
  const tables = ["matches", "events", "players", "texts"] as const;
  return Promise.all(
    tables.map(async (name) => (await db.selectFrom(name).selectAll().execute()).length),
  );
}

/** A short match, entered as the console enters one. */
async function recordMatch() {
  const played = table("WW VV seer witch", { sheriff: false }).night({ kill: 3 }).exile(4);
  const [setUp, ...commands] = played.commands;
  const open = {
    type: "open",
    setUp,
    title: null,
    playedOn: "2026-03-06",
    kind: "friendly",
    players: [],
  };
  const submissions = [open, ...commands].map((command, index) => ({ id: `c${index}`, command }));
  return (await judge.post("/matches", { id: randomUUID(), game: "werewolf", submissions })).json()
    .id;
}

test("a file is stored once, however it is saved or raced", async () => {
  const text = JSON.stringify(example("once"));
  const replies = await Promise.all([
    upload(judge, text, { "content-type": "application/json" }),
    upload(judge, Buffer.from(`\ufeff${text}`, "utf16le")),
  ]);
  expect(replies.map(outcomeOf).sort()).toEqual(["200", "201"]);
  expect(replies[0].json().id).toBe(replies[1].json().id);
  expect(outcomeOf(await upload(judge, example("another evening")))).toBe("201");
});

test("a skipped file says so if it has other details than the club's match", async () => {
  const sheet = example("details");
  const { id } = (await upload(judge, sheet)).json();
  const answerTo = async (file) => {
    const { stored, differs } = (await upload(judge, file)).json();
    return [stored, differs];
  };
  const exported = (await member.get(`/matches/${id}/sheet`)).json();
  for (const same of [sheet, exported]) expect(await answerTo(same)).toEqual([false, undefined]);
  const seats = exported.seats.map((seat) => ({ ...seat, player: `Another ${seat.seat}` }));
  for (const change of [{ seats }, { title: "renamed" }, { playedOn: "2020-01-01" }]) {
    expect(await answerTo({ ...exported, ...change })).toEqual([false, true]);
  }
  for (const change of [{ kind: "void" }, { note: "added later" }]) {
    expect(await answerTo({ ...sheet, ...change })).toEqual([false, true]);
  }
});

test.each(["2026-03-06", null])(
  "a mended sheet of %s names the match that it resembles",
  async (playedOn) => {
    const sheet = (check, more = {}) =>
      sheetOf([{ night: { check } }], {
        title: "mended",
        playedOn,
        result: { winner: "good", called: "time" },
        ...more,
      });
    // Neither a running match nor a void one is named.
    await upload(judge, sheet(3, { result: null }));
    await upload(judge, sheet(4, { kind: "void" }));
    const first = (await upload(judge, sheet(1))).json();
    expect(first).not.toHaveProperty("resembles");
    expect((await upload(judge, sheet(2))).json()).toMatchObject({
      stored: true,
      resembles: first.id,
    });
    expect((await upload(judge, sheet(2, { title: "next" }))).json()).not.toHaveProperty(
      "resembles",
    );
    expect((await upload(other.judge, sheet(2))).json()).not.toHaveProperty("resembles");
  },
);

test("both kinds of Sanguosha match come in and go out, and a scenario is not stored", async () => {
  const played = writeSheet(recorded(randomMatch(3).steps));
  for (const sheet of [physicalSheet, played]) {
    const { id, ...reply } = (await upload(judge, sheet)).json();
    expect(reply).toMatchObject({ stored: true, game: "sanguosha", winner: sheet.result.winner });
    const download = await member.get(`/matches/${id}/sheet`);
    expect(download.json()).toMatchObject(JSON.parse(JSON.stringify(sheet)));
    for (const again of [sheet, download.body]) {
      expect((await upload(judge, again)).json()).toEqual({ ...reply, id, stored: false });
    }
  }
  const seats = physicalSheet.seats.map((seat) => ({ ...seat, general: "general" }));
  expect((await upload(judge, { ...physicalSheet, seats })).json()).not.toHaveProperty("resembles");
  expect(outcomeOf(await upload(judge, scenarioText))).toBe("400 not-a-match");
});

test("a fault in the last round stores nothing, and is told in the caller's language", async () => {
  const before = await rowCounts();
  const sheet = example("faulty");
  sheet.seats[0].player = "Never seen";
  sheet.rounds[2].night.poison = 1;
  expect((await upload(judge, sheet, { "accept-language": "zh" })).json().error).toEqual({
    code: "poison-spent",
    path: "rounds[2].night.poison",
    message: "女巫已在第2夜用过毒药。",
  });
  expect(outcomeOf(await upload(judge, Buffer.alloc(fileLimits.bytes + 1)))).toBe("413 too-large");
  expect(outcomeOf(await judge.post("/matches/import"))).toBe("400 empty");
  expect(await rowCounts()).toEqual(before);
});

test("a recorded match's sheet is skipped by its own club, and stored by another", async () => {
  const id = await recordMatch();
  const download = await member.get(`/matches/${id}/sheet`);
  expect(download.headers["content-disposition"]).toBe(
    `attachment; filename="2026-03-06-${id}.json"`,
  );
  expect(download.json().kind).toBe("friendly");
  expect(outcome(download.body).winner).toBe("wolves");
  expect((await upload(judge, download.body)).json()).toMatchObject({ id, stored: false });
  expect((await upload(other.judge, download.body)).json()).toMatchObject({ stored: true });
});

test("an export that was rewritten as another match is not dropped as a duplicate", async () => {
  const sheet = (await member.get(`/matches/${await recordMatch()}/sheet`)).json();
  sheet.rounds[0].night.check = 1;
  expect(outcomeOf(await upload(judge, sheet))).toBe("400 differs-from-original");
  expect(outcomeOf(await upload(judge, { ...sheet, id: undefined }))).toBe("201");
});

test("an unfinished match has no sheet, and confirms no guess at its secrets", async () => {
  const sheet = sheetOf([{ night: { check: 1 } }]);
  const { id } = (await upload(judge, sheet)).json();
  expect(outcomeOf(await member.get(`/matches/${id}/sheet`))).toBe("409 not-over");
  expect(outcomeOf(await server.playerKey.get(`/matches/${id}/sheet`))).toMatch(/^404/);
  expect((await member.get(`/matches/${id}`)).json().view).toBe("spectator");
  const right = await upload(server.owner, { ...sheet, id });
  const wrong = await upload(server.owner, { ...sheetOf([{ night: { check: 2 } }]), id });
  expect(right.body).toBe(wrong.body);
});

test("the demo is a separate, private club that says it is simulated, and is filled once", async () => {
  const before = (await member.get("/matches")).json();
  const club = (await member.post("/api/demo-club")).json();
  expect(club).toMatchObject({ demo: true, visibility: "private", name: "Demo club (simulated)" });
  expect((await member.post("/api/demo-club")).json()).toEqual(club);
  const id = (await findClub(db, club.slug))?.id ?? "";
  const matches = await db.selectFrom("matches").select("over").where("club_id", "=", id).execute();
  expect(matches.map(({ over }) => over).sort()).toEqual([false, ...Array(6).fill(true)]);
  const { games } = (await member.get(`/api/clubs/${club.slug}/statistics/games`)).json();
  expect(games).toEqual([
    { game: "werewolf", matches: 4, withBots: 0 },
    { game: "sanguosha", matches: 2, withBots: 0 },
  ]);
  const players = await db.selectFrom("players").select("name").where("club_id", "=", id).execute();
  expect(new Set(players.map(({ name }) => name.split(" ")[0]))).toEqual(new Set(["Bot"]));
  expect((await member.get("/matches")).json()).toEqual(before);
});
