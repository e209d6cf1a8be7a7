import { once } from "node:events";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { removeMember } from "../../services/clubs/members.ts";
import { buildApp } from "../../services/server/app.ts";
import { connectionLimits } from "../../services/server/sockets/connection.ts";
import { socketLimits } from "../../services/server/sockets/quotas.ts";
import { type TestApp, type TestCaller, testApp } from "../support/app.ts";
import { listening, openSocket } from "../support/sockets.ts";
import { opening, say, spyGame, spyMatch, whisper } from "../support/spy-game.ts";

let site: TestApp;
let host: string;
beforeAll(async () => {
  site = await testApp({ games: [spyGame] });
  host = await listening(site.app);
});
afterAll(() => site.close());

const addressOf = (id: string, query = "", at = host, club = "moon") =>
  `ws://${at}/api/clubs/${club}/matches/${id}/socket?${query}`;

async function open(judge: TestCaller = site.judge) {
  const { id, screenKey } = (
    await judge.post("/matches", spyMatch(opening(), whisper("secret")))
  ).json();
  return {
    id,
    screenKey,
    send: (command: object, caller = judge) =>
      caller.post(`/matches/${id}/commands`, { id: crypto.randomUUID(), command }),
    follow: ({ headers }: TestCaller, query = "") => openSocket(addressOf(id, query), { headers }),
  };
}

function lower<Limits extends object>(limits: Limits, changes: Partial<Limits>) {
  const before = { ...limits };
  Object.assign(limits, changes);
  onTestFinished(() => void Object.assign(limits, before));
}

const item = (n: number) => (message) => message.items?.some((each) => each.n === n);

describe("the room's screen", () => {
  test("follows with its key alone, and hears nothing of a secret step", async () => {
    const match = await open();
    const screen = await match.follow(site.stranger, `key=${match.screenKey}`);
    await screen.until(item(1));
    for (const command of [whisper("secret"), { type: "undo" }]) await match.send(command);
    const { event } = (await match.send(say("hello"))).json();
    await screen.until((message) => message.since === event.at);
    await match.send({ type: "undo" });
    await screen.until(item(3));
    await match.send({ type: "describe", title: { text: "Final" }, playedOn: null });
    await screen.until((message) => message.header?.title === "Final");
    expect(screen.messages()).toMatchObject([
      { type: "header", clubName: "Club moon", header: { judge: { name: "Judge" } } },
      ...[{ n: 1 }, { n: 2, retracts: 0 }, { n: 3, retracts: 1, sights: [] }].flatMap((each) => [
        { type: "feed", items: [each] },
        { type: "clock" },
      ]),
      { type: "header" },
    ]);
    expect(screen.frames.join()).toContain("hello");
    expect(screen.frames.join()).not.toContain("secret");
  });

  test("goes on from where it was", async () => {
    const match = await open();
    await match.send(say("missed"));
    const screen = await match.follow(site.member, "after=1");
    expect((await screen.until(item(2))).items).toHaveLength(1);
  });

  test("is cut off when its key is replaced, and its key opens nothing else", async () => {
    const [match, another] = [await open(), await open()];
    const key = `key=${match.screenKey}`;
    expect((await site.stranger.get(`/matches/${match.id}?${key}`)).statusCode).toBe(404);
    expect(await (await another.follow(site.stranger, key)).closed).toBe(4404);
    expect(await (await match.follow(site.stranger, `${key}&as=judge`)).closed).toBe(4403);

    const screen = await match.follow(site.stranger, key);
    await screen.until(item(1));
    const { screenKey } = (await site.judge.post(`/matches/${match.id}/screen-key`)).json();
    expect(await screen.closed).toBe(4404);
    expect(await (await match.follow(site.stranger, key)).closed).toBe(4404);
    expect(
      await (await match.follow(site.stranger, `key=${screenKey}`)).until(item(1)),
    ).toBeDefined();
  });
});

describe("the judge's socket", () => {
  test("is sent each event, until another judge takes over", async () => {
    const match = await open();
    const device = await match.follow(site.judge, "as=judge&after=1");
    await device.until((message) => message.after === 1);
    await match.send(whisper("more"));
    await device.until((message) => message.after === 2);
    await match.send({ type: "take-over" }, site.owner);
    await match.send(whisper("after"), site.owner);
    expect(await device.closed).toBe(4403);
    expect(device.messages()).toMatchObject([
      { type: "events", events: [{ id: "c1" }], texts: { "c1.0": "secret" } },
      { type: "events", events: [{ command: { type: "whisper" } }] },
      { type: "taken-over", judge: { name: "Olive" } },
    ]);
  });

  test("is not for an owner", async () => {
    const socket = await (await open()).follow(site.owner, "as=judge");
    expect(await socket.closed).toBe(4403);
    expect(socket.frames.join()).not.toMatch(/secret|events/);
  });

  test("sends no further secret to a device that has been signed out", async () => {
    const match = await open(site.token);
    const device = await match.follow(site.owner, "as=judge");
    await device.until((message) => message.events);
    const sessions = await site.db
      .deleteFrom("sessions")
      .where("account_id", "=", site.owner.account.id)
      .returningAll()
      .execute();
    await match.send(whisper("later"));
    expect(await device.closed).toBe(4404);
    expect(device.frames.join()).not.toContain("later");
    await site.db.insertInto("sessions").values(sessions).execute();
  });
});

test("a match that is not the caller's to see is closed like one that does not exist", async () => {
  const match = await open();
  const sockets = await Promise.all([
    match.follow(site.stranger),
    match.follow(site.otherOwner),
    openSocket(addressOf(match.id, "", host, "nowhere")),
    openSocket(addressOf(match.id, "", host, "other"), { headers: site.other.owner.headers }),
    openSocket(addressOf(crypto.randomUUID()), { headers: site.member.headers }),
    openSocket(addressOf("mistyped"), { headers: site.member.headers }),
  ]);
  for (const { closed, frames } of sockets) expect([await closed, frames]).toEqual([4404, []]);
  await expect(match.follow(site.playerKey)).rejects.toThrow("401");
});

test("a page of another origin cannot open a socket with the judge's cookie", async () => {
  const address = addressOf((await open()).id, "as=judge");
  const { headers } = site.judge;
  await expect(openSocket(address, { headers, origin: "http://127.0.0.1:1" })).rejects.toThrow(
    "403",
  );
  const own = await openSocket(address, { headers, origin: `http://${host}` });
  expect(await own.until((message) => message.events)).toBeDefined();
});

test.each([
  [10, 1003],
  [70_000, 1009],
])("a message of %i bytes from the client closes the socket with %i", async (bytes, code) => {
  const { socket, closed } = await (await open()).follow(site.member);
  socket.send("x".repeat(bytes));
  expect(await closed).toBe(code);
});

test("a full room turns spectators away, never the judge, and has room again when one leaves", async () => {
  lower(socketLimits, { spectatorsOfMatch: 1 });
  const match = await open();
  const first = await match.follow(site.member);
  expect(await (await match.follow(site.member)).closed).toBe(4429);
  await (await match.follow(site.judge, "as=judge")).until((message) => message.events);
  first.socket.close();
  await first.closed;
  expect(await (await match.follow(site.member)).until(item(1))).toBeDefined();
});

test("at each heartbeat, a dead peer and a former member are cut off", async () => {
  lower(connectionLimits, { heartbeat: 1_000 });
  const match = await open();
  const leaver = await site.addMember("member", "Leaver");
  const dead = await openSocket(addressOf(match.id), {
    headers: site.member.headers,
    autoPong: false,
  });
  const former = await match.follow(leaver);
  await former.until(item(1));
  await removeMember(site.db, { clubId: site.club.id, accountId: leaver.account.id });
  expect([await dead.closed, await former.closed]).toEqual([1006, 4404]);
  expect(dead.frames).toContain('{"type":"heartbeat"}');
});

test("a socket on another server follows too, and cannot hold up its shutdown", async () => {
  const second = await buildApp({ db: site.db, games: [spyGame] });
  const match = await open();
  const address = addressOf(match.id, "", await listening(second));
  const [screen, deaf] = [
    await openSocket(address, site.member),
    await openSocket(address, site.member),
  ];
  await screen.until(item(1));
  await match.send(say("from afar"));
  await screen.until(item(2));

  deaf.socket.pause();
  const peers = [...second.websocketServer.clients].map((peer) => once(peer, "close"));
  await second.close();
  expect(await screen.closed).toBe(1001);
  expect((await Promise.all(peers)).map(([code]) => code).sort()).toEqual([1001, 1006]);
});
