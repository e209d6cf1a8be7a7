import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { up } from "../../db/migrations/0011-endings.ts";
import { games } from "../../services/games/index.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { storeMatches } from "../../services/matches/bulk-store.ts";
import { sizeCapacity } from "../../services/matches/match.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { standard, table } from "../games/werewolf/support/match.ts";
import { outcomeOf, testApp } from "../support/app.ts";
import { addMatch, wholeMatch } from "../support/matches.ts";
import { playing } from "../support/room.ts";

const dealt = table(standard).commands;
const nightfall = { type: "nightfall" };
const classify = (kind: string) => ({ type: "classify", kind });
const call = { type: "call-result", winner: "good", reason: { text: "Time is up" } };

let sent = 0;
async function send(caller, match: string, command: object) {
  return outcomeOf(await caller.post(`/matches/${match}/commands`, { id: `s${++sent}`, command }));
}

async function listed(caller, status: string) {
  const { matches } = (await caller.get(`/matches?status=${status}`)).json();
  return matches.map(({ id }) => id);
}

async function siteWithMatch() {
  const site = await testApp();
  onTestFinished(site.close);
  const played = { game: werewolf, judge: site.judge.account, commands: dealt };
  const match = await addMatch(site.db, site.club, { ...played, players: ["Keyholder"] });
  return { ...site, match, read: async () => (await site.member.get(`/matches/${match}`)).json() };
}

test("a broken-off match is listed as such, opens its replay and cannot be played on", async () => {
  const { cast, room, match } = await playing();
  await room.control({ type: "break-off" });
  const shown = (await cast.member.get(`/matches/${match}`)).json();
  expect(shown).toMatchObject({ over: false, stopped: "broken-off", view: "full" });
  expect(await listed(cast.member, "stopped")).toEqual([match]);
  expect(await listed(cast.member, "running")).toEqual([]);
  expect(await listed(cast.member, "over")).toEqual([]);

  expect(await send(cast.owner, match, { type: "take-over" })).toBe("200");
  expect(await send(cast.owner, match, call)).toBe("409 broken-off");
  const counted = (await cast.member.get("/statistics/games")).json().games;
  expect(counted.map(({ matches, withBots }) => matches + withBots)).toEqual([0, 0]);
});

test("voiding a match at its console ends it in its room", async () => {
  const { cast, room, match } = await playing({ settings: { judged: true } });
  expect(await send(cast.judge, match, classify("void"))).toBe("200");
  await room.spectator.sees(() => room.spectator.room.match.status === "broken-off");
});

test("a match's roles are open only while it is void, and restoring it leaves a mark", async () => {
  const { owner, judge, member, match, read } = await siteWithMatch();
  expect(await send(owner, match, classify("void"))).toBe("403 not-the-judge");
  expect(await read()).toMatchObject({ view: "spectator", stopped: null, restored: false });

  await send(judge, match, classify("void"));
  expect(await read()).toMatchObject({ view: "full", stopped: "void", screenKey: null });
  expect(await send(judge, match, nightfall)).toBe("409 voided");

  await send(judge, match, classify("official"));
  expect(await send(judge, match, nightfall)).toBe("200");
  expect(await read()).toMatchObject({ view: "spectator", stopped: null, restored: true });
  expect(await listed(member, "running")).toEqual([match]);
});

test("a log that has reached its size takes an ending, and is exported", async () => {
  const { judge, match } = await siteWithMatch();
  const before = { ...sizeCapacity };
  onTestFinished(() => void Object.assign(sizeCapacity, before));
  await send(judge, match, nightfall);
  Object.assign(sizeCapacity, { limit: 0, reserve: 0 });
  expect(await send(judge, match, { type: "undo" })).toBe("409 log-full");
  expect(await send(judge, match, call)).toBe("200");
  expect(outcomeOf(await judge.get(`/matches/${match}/sheet`))).toBe("200");
});

test("the migration finds the matches that 0.1.0 left stopped, as their logs say", async () => {
  const { db, club, judge, close } = await testApp();
  onTestFinished(close);
  const settings = { judged: true, timed: false, clocks: {}, pauses: true, standIns: false };
  const goLive = { type: "go-live", settings, bots: [] };
  const breakOff = { type: "break-off" };
  const logOf = (title: string, commands: object[], kind = "official") => {
    const played = { game: werewolf, judge: judge.account, title, kind };
    return wholeMatch({ ...played, commands: [...dealt, ...commands] });
  };
  const brokenOff = logOf("broken off", [goLive, breakOff, { type: "take-over" }]);
  const playedOn = logOf("played on", [goLive, nightfall]);
  const ending = { ...brokenOff.events.at(-2), id: "end" };
  await storeMatches(db, club.id, [
    brokenOff,
    { ...playedOn, events: playedOn.events.toSpliced(-1, 0, ending) },
    logOf("both", [goLive, breakOff, classify("void")]),
    logOf("voided", [classify("void")]),
    logOf("restored", [classify("void"), classify("friendly")]),
    logOf("finished", [nightfall, call, classify("void")]),
    logOf("opened as void", [nightfall], "void"),
  ]);

  await sql`alter table matches drop column stopped`.execute(db);
  await up(db);
  const rows = await db.selectFrom("matches").select(["title", "stopped"]).execute();
  expect(Object.fromEntries(rows.map(({ title, stopped }) => [title, stopped]))).toEqual({
    "broken off": "broken-off",
    "played on": null,
    both: "void",
    voided: "void",
    restored: null,
    finished: null,
    "opened as void": null,
  });
  expect((await verifyMatches(db, games)).faults).toEqual([]);
});
