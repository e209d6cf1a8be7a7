import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { changeMember } from "../../services/clubs/members.ts";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { outcomeOf, type TestApp, type TestCaller, testApp } from "../support/app.ts";
import { addMatch } from "../support/matches.ts";
import { accuse, opening, say, spyGame, spyMatch, whisper } from "../support/spy-game.ts";

let site: TestApp;
beforeAll(async () => {
  site = await testApp({ games: [spyGame] });
});
afterAll(() => site.close());

async function open(players: string[] = [], ...commands: { type: string }[]) {
  const reply = await site.judge.post(
    "/matches",
    spyMatch(opening(players), whisper("secret"), ...commands),
  );
  expect(reply.statusCode).toBe(201);
  return `/matches/${reply.json().id}`;
}

const send = (caller: TestCaller, match: string, command: object) =>
  caller.post(`${match}/commands`, { id: crypto.randomUUID(), command });
const attempt = async (...call: Parameters<typeof send>) => {
  const reply = await send(...call);
  return reply.statusCode === 200 ? "done" : outcomeOf(reply);
};
const read = async (caller: TestCaller, path: string) => (await caller.get(path)).json();

let made = 0;
/** A further judge of the club, linked to a player of their own. */
async function colleague(role: "judge" | "owner" = "judge") {
  const name = `Colleague${++made}`;
  const { id: player } = await findOrCreatePlayer(site.db, site.club.id, name);
  const caller = await site.addMember(role, name, player);
  const change = (changes: object) =>
    changeMember(site.db, { clubId: site.club.id, accountId: caller.account.id }, changes);
  return { ...caller, player, change };
}

const takeOver = { type: "take-over" };
const undo = { type: "undo" };
const note = { type: "annotate", step: "c1", note: { text: "a note" } };
const retitle = { type: "describe", title: { text: "Final" }, playedOn: null };
const voiding = { type: "classify", kind: "void" };
const correction = { type: "correct", edits: [{ step: "c1", commands: [say("b")] }], dropping: 0 };
const seat = (number: number, player: string | null) => ({
  type: "reseat",
  players: [{ seat: number, player }],
});

describe("while a match runs", () => {
  test("its judge has the log, and everyone else, owners too, only what a spectator sees", async () => {
    const match = await open([site.player.id], say("hello"));
    expect(await read(site.judge, match)).toMatchObject({
      view: "full",
      screenKey: expect.any(String),
      texts: { "c1.0": "secret", "c2.0": "hello" },
      names: { [site.player.id]: "Keyholder", [site.judge.account.id]: "Judge" },
    });
    for (const caller of [site.owner, site.token, site.member, await colleague()]) {
      const reply = await caller.get(`${match}?after=1`);
      expect(reply.json()).toMatchObject({ view: "spectator", items: [{ n: 1 }, { n: 2 }] });
      expect(reply.body).not.toMatch(/secret|"spy":|screenKey|events/);
    }
  });

  test.each([say("a"), undo, correction, note, retitle, voiding, seat(1, null)])(
    "not even an owner may $type",
    async (command) => {
      expect(await attempt(site.owner, await open(), command)).toBe("403 not-the-judge");
    },
  );

  test("another judge takes over, the log says so, and the first is a spectator", async () => {
    const match = await open();
    const next = await colleague();
    expect((await read(next, match)).may).toEqual({
      judge: false,
      takeOver: true,
      edit: false,
      classify: false,
    });
    expect(await attempt(next, match, takeOver)).toBe("done");
    expect((await read(next, match)).events.at(-1)).toMatchObject({
      actor: { account: next.account.id },
      command: takeOver,
    });
    expect(await attempt(next, match, takeOver)).toBe("409 already-the-judge");
    expect((await read(site.judge, match)).view).toBe("spectator");
    expect(await attempt(site.judge, match, say("a"))).toBe("403 not-the-judge");
    expect(outcomeOf(await site.judge.post(`${match}/screen-key`))).toBe("403 not-the-judge");
  });

  test("a resend under someone else's command id gives nothing of that event", async () => {
    const match = await open();
    const reply = await site.owner.post(`${match}/commands`, {
      id: "c1",
      command: whisper("secret"),
    });
    expect(outcomeOf(reply)).toBe("403 not-the-judge");
    const reopening = { ...spyMatch(opening()), id: match.split("/")[2] };
    expect(outcomeOf(await site.owner.post("/matches", reopening))).toBe("409 match-id-taken");
  });

  test("a judge who is demoted loses the secrets", async () => {
    const [match, next] = [await open(), await colleague()];
    await send(next, match, takeOver);
    await next.change({ role: "member" });
    expect((await read(next, match)).view).toBe("spectator");
  });
});

describe("someone seated", () => {
  test("cannot take over, leave the seat, or slip out by ceasing to be that player", async () => {
    const owner = await colleague("owner");
    const match = await open([owner.player]);
    expect(await attempt(owner, match, takeOver)).toBe("403 seated-cannot-judge");
    expect(await attempt(owner, match, seat(1, null))).toBe("403 seated-cannot-judge");
    await owner.change({ playerId: null });
    expect(await attempt(owner, match, takeOver)).toBe("403 seated-cannot-judge");
    expect((await read(owner, match)).may.takeOver).toBe(false);
    // In a later match that player is someone else.
    expect(await attempt(owner, await open([owner.player]), takeOver)).toBe("done");
  });

  test("cannot leave the seat of a finished match in order to take it over", async () => {
    const player = await colleague();
    const match = await open([player.player], accuse(1));
    expect(await attempt(player, match, seat(1, null))).toBe("403 own-seat");
    expect(await attempt(player, match, takeOver)).toBe("403 seated-cannot-judge");
  });

  test("cannot be the judge who opens the match, or sits down in it later", async () => {
    const judge = await colleague();
    expect(outcomeOf(await judge.post("/matches", spyMatch(opening([judge.player]))))).toBe(
      "409 judge-seated",
    );
    const match = await open([site.player.id]);
    await send(judge, match, takeOver);
    expect(await attempt(judge, match, seat(2, judge.player))).toBe("409 judge-seated");
    await judge.change({ playerId: site.player.id });
    expect((await read(judge, match)).view).toBe("spectator");
    expect(await attempt(judge, match, say("a"))).toBe("403 seated-cannot-judge");
  });

  test("may enter a match afterwards, name their seat at its end, and still mend it", async () => {
    const judge = await colleague();
    const match = `/matches/${(await judge.post("/matches", spyMatch(opening(), accuse(1)))).json().id}`;
    for (const command of [seat(1, judge.player), undo, accuse(2)]) {
      expect(await attempt(judge, match, command)).toBe("done");
    }
  });
});

describe("once a match is over", () => {
  test("every reader has the log, until it is reopened", async () => {
    const match = await open([], accuse(1));
    expect(await read(site.member, match)).toMatchObject({
      view: "full",
      screenKey: null,
      texts: { "c1.0": "secret" },
    });
    expect(await read(site.member, `${match}?after=2`)).toMatchObject({
      after: 2,
      events: [{ id: "c2" }],
    });
    await send(site.judge, match, undo);
    expect((await read(site.member, match)).view).toBe("spectator");
  });

  test("any judge may annotate it, an owner may classify it, and its own judge may correct it", async () => {
    const [match, judge] = [await open([], accuse(1)), await colleague()];
    for (const command of [note, retitle, seat(1, site.player.id)]) {
      expect(await attempt(judge, match, command)).toBe("done");
    }
    expect(await attempt(judge, match, voiding)).toBe("403 cannot-classify");
    expect(await attempt(site.owner, match, voiding)).toBe("done");
    expect(await attempt(site.owner, match, correction)).toBe("403 not-the-judge");
    expect(await attempt(site.judge, match, correction)).toBe("done");
    expect(await read(site.member, match)).toMatchObject({
      title: "Final",
      kind: "void",
      playedOn: null,
    });
  });
});

test("a player's link opens and lists the finished matches that they sat in, and no other", async () => {
  const { other } = site;
  const add = (players: string[], ...commands: { type: string }[]) =>
    addMatch(site.db, other.club, {
      game: spyGame.game,
      judge: other.judge.account,
      players,
      commands: [{ type: "deal" }, ...commands],
    });
  const own = await add(["Keyholder"], accuse(1));
  expect((await read(other.playerKey, `/matches/${own}`)).view).toBe("full");
  for (const id of [await add(["Keyholder"]), await add(["Another"], accuse(1))]) {
    expect(outcomeOf(await other.playerKey.get(`/matches/${id}`))).toBe("404 no-such-match");
  }
  expect(await read(other.playerKey, "/matches")).toMatchObject({
    total: 1,
    matches: [{ id: own }],
  });
  expect((await read(other.playerKey, "/matches?search=Another")).total).toBe(0);
});

test("one club cannot reach another's match or player", async () => {
  const match = await open();
  const { judge, player } = site.other;
  expect(outcomeOf(await judge.get(match))).toBe("404 no-such-match");
  expect(await attempt(judge, match, takeOver)).toBe("404 no-such-match");
  expect(
    outcomeOf(await judge.post("/matches", { ...spyMatch(opening()), id: match.split("/")[2] })),
  ).toBe("409 match-id-taken");
  expect(await attempt(site.judge, match, seat(1, player.id))).toBe("400 no-such-player");
  expect(await attempt(site.judge, match, seat(1, site.player.id.toUpperCase()))).toBe(
    "400 no-such-player",
  );
  expect(outcomeOf(await site.judge.post("/matches", spyMatch(opening([player.id]))))).toBe(
    "400 no-such-player",
  );
});

test.each([
  [[opening(), { type: "accuse", seat: "one" }], "submissions[1].command.seat"],
  [[opening([], { playedOn: "2026-02-30" })], "submissions[0].command.playedOn"],
  [[opening(), say("half \ud83d")], "submissions[1].command.words.text"],
  [[opening(), { type: "say", words: { textId: "elsewhere.0" } }], "submissions[1]"],
  [[opening(), accuse(1), say("late")], "submissions[2]"],
  [[say("unopened")], "submissions[0]"],
])("a bad opening is refused by its place, and stores nothing: %#", async (commands, path) => {
  const request = spyMatch(...commands);
  const reply = await site.judge.post("/matches", request, { "accept-language": "zh" });
  expect(reply.json().error).toMatchObject({
    path,
    message: expect.stringMatching(/\p{Script=Han}/u),
  });
  expect(outcomeOf(await site.judge.get(`/matches/${request.id}`))).toBe("404 no-such-match");
});
