import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { games } from "../../services/games/index.ts";
import { buildApp } from "../../services/server/app.ts";
import { reason, table } from "../games/werewolf/support/match.ts";
import { callerOf, outcomeOf } from "../support/app.ts";
import { broadcastAt, judging, openMatch, sendAs, sixPlayers } from "../support/broadcast.ts";
import { addLeague } from "../support/league.ts";
import { sixSeats } from "../support/match-day.ts";
import { liveApp, openRoom } from "../support/room.ts";
import { openSocket } from "../support/sockets.ts";

const site = await liveApp();
afterAll(site.close);
const { clock, owner, judge, member, stranger } = site;

/** From the deal to the first dawn. */
function night(layout = "WW VV seer witch", acts: object = { kill: 3, check: 1 }) {
  return table(layout, { sheriff: false }).night(acts).commands.slice(1);
}

const [deal, nightfall] = night();
const goodWin = { type: "call-result", winner: "good", reason };
const foul = { type: "give-foul", seat: 1, name: { zh: "末狼自刀", en: "Self-knife" }, points: -1 };
const sceneAt = async (address: string) => (await sendAs(stranger, "GET", address)).scene;
const factsOf = (scene) => scene.match.steps.flatMap(({ facts }) => facts.map(({ type }) => type));

/** A second server on the same database. */
async function otherServer(options = {}) {
  const app = await buildApp({ db: site.db, runtime: { clock, dice: () => 0 }, ...options });
  onTestFinished(() => app.close());
  return callerOf(app);
}

async function onAir(maker = owner) {
  const match = await openMatch(site);
  return { ...match, address: await broadcastAt(match.path, maker) };
}

/** A judge who is also a player, though not yet at any table. */
async function caster() {
  const name = `C${randomUUID().slice(0, 8)}`;
  const { id } = await findOrCreatePlayer(site.db, site.club.id, name);
  return { ...(await site.addMember("judge", name, id)), player: id };
}

async function matchDay(fixture: object | null = null) {
  const id = randomUUID();
  const path = `/match-days/${id}`;
  const change = (body: object) => sendAs(owner, "POST", `${path}/changes`, body);
  await sendAs(owner, "POST", "/match-days", {
    id,
    game: "werewolf",
    playedOn: "2026-03-06",
    fixture,
  });
  await change({ type: "check-in", players: await sixPlayers(site) });
  return {
    table: `${path}/tables/1`,
    async begin(sitting: number) {
      await change({ type: "draw", sitting, setUp: sixSeats, tables: 1 });
      await change({ type: "send", sitting });
      const start = { id: randomUUID(), sitting, table: 1, title: null };
      await sendAs(judge, "POST", `${path}/matches`, start);
      return judging(site, start.id);
    },
  };
}

describe("the delay", () => {
  test("a step goes out once it is as old as the delay, from any server", async () => {
    const { address, play, showRoles } = await onAir();
    await showRoles();
    clock.pass(10);
    await play(deal);
    clock.pass(49.999);
    expect((await sceneAt(address)).match).toBeNull();
    clock.pass(10);
    expect(factsOf(await sceneAt(address))).not.toContain("dealt");
    clock.pass(0.001);
    const { scene, tag } = await sendAs(await otherServer(), "GET", address);
    expect(factsOf(scene)).toContain("dealt");
    expect(scene.match.seats[0].player.name).toBe("Ann");
    expect(await sceneAt(`${address}&have=${tag}`)).toBeNull();
  });

  test("a slip undone within it never goes out, and a later undo goes out in its turn", async () => {
    const { address, play } = await onAir();
    await play(deal, nightfall);
    clock.pass(59);
    await play({ type: "undo" });
    clock.pass(1);
    expect(factsOf(await sceneAt(address))).not.toContain("night-fell");

    await play(nightfall);
    clock.pass(60);
    await play({ type: "undo" });
    expect(factsOf(await sceneAt(address))).toContain("night-fell");
    clock.pass(60);
    expect(factsOf(await sceneAt(address))).not.toContain("night-fell");
  });

  test("it has limits, and shortening it switches the roles off", async () => {
    const { path, status, showRoles } = await onAir();
    const set = async (delay: number) => outcomeOf(await owner.put(`${path}/broadcast`, { delay }));
    await showRoles();
    expect([await set(29), await set(1_801)]).toEqual(Array(2).fill(expect.stringMatching(/^400/)));
    await set(120);
    expect((await status()).broadcast).toMatchObject({ delay: 120, withRoles: true, key: null });
    await set(30);
    expect((await status()).broadcast).toMatchObject({ delay: 30, withRoles: false });
  });

  test("the standings do not tell a result before the broadcast does", async () => {
    const league = await addLeague(site);
    const { id, address, play, path } = await onAir();
    await league.send("PUT", `${path}/season`, { seasonId: league.id });
    await play(...night());
    clock.pass(60);
    const before = await sceneAt(address);
    await play(goodWin);
    await league.confirm(id);
    clock.pass(59);
    expect(await sceneAt(address)).toEqual(before);
    clock.pass(1);
    expect((await sceneAt(address)).standings.rows[0]).toMatchObject({ rank: 1, points: 5 });
  });
});

describe("paired worlds", () => {
  /** What two broadcasts send, ids aside, of matches that are played at the same instants. */
  async function worlds(pair: object[][], { roles = false, wait = 60, reader = stranger } = {}) {
    const both = [await onAir(), await onAir()];
    for (const match of both) if (roles) await match.showRoles();
    clock.pass(60);
    for (const [index, { play }] of both.entries()) await play(...pair[index]);
    clock.pass(wait);
    const sent = both.map(async ({ id, address }) => {
      return JSON.stringify((await sendAs(reader, "GET", address)).scene).replaceAll(id, "ID");
    });
    return Promise.all(sent);
  }
  const secrets = [night(), night("witch seer VV WW", { kill: 3, check: 4 })];

  test("until the judge switches the roles on, no card or night act changes a byte", async () => {
    const [one, other] = await worlds(secrets);
    expect(one).toContain('"died"');
    expect(one).toBe(other);
  });

  test("a planted leak in the game's view is caught", async () => {
    const leaky = games.map((each) => ({ ...each, game: { ...each.game, view: (fact) => fact } }));
    const [one, other] = await worlds(secrets, { reader: await otherServer({ games: leaky }) });
    expect(one).not.toBe(other);
  });

  test("with the roles on, nothing within the delay changes a byte, and a foul never", async () => {
    expect(new Set(await worlds(secrets, { roles: true, wait: 59 })).size).toBe(1);
    expect(new Set(await worlds(secrets, { roles: true })).size).toBe(2);
    const fouls = [night(), [deal, foul, ...night().slice(1), foul]];
    expect(new Set(await worlds(fouls, { roles: true })).size).toBe(1);
  });

  test("a foul in a running match changes nothing that any other reader is sent", async () => {
    const league = await addLeague(site);
    const day = await matchDay({ seasonId: league.id, stageId: league.stageId, groupId: null });
    const { path, play } = await day.begin(1);
    await play(deal);
    const socket = `ws://${site.host}/api/clubs/moon${path}/socket`;
    const screen = await openSocket(socket, { headers: member.headers });
    await screen.until(({ type }) => type === "clock");
    const paths = [
      ...["", "/points", "/sheet", "/curve"].map((part) => path + part),
      ...["/standings", "/entries", "/matches"].map((part) => league.path + part),
      ...["/matches", day.table.replace("/tables/1", "")],
    ];
    const readAs = (reader) => {
      return Promise.all(paths.map(async (each) => (await reader.get(each)).body));
    };
    const [told, judges, frames] = [await readAs(owner), await readAs(judge), screen.messages()];

    await play(foul, { ...foul, dq: true, reason });
    expect(await readAs(owner)).toEqual(told);
    expect(await readAs(judge)).not.toEqual(judges);
    await play(nightfall);
    await screen.until(({ items }) => JSON.stringify(items ?? "").includes("night-fell"));
    const since = screen
      .messages()
      .slice(frames.length)
      .filter(({ type }) => type === "feed");
    const numbered = frames.find(({ type }) => type === "feed").items.length;
    expect(since.map(({ items }) => items.map(({ n }) => n))).toEqual([[numbered + 1]]);
    expect(screen.frames.join()).not.toMatch(/foul|Self-knife/);
  });

  test("a foul in a judged room sends no phone anything", async () => {
    const room = await openRoom(site, { settings: { judged: true } });
    const { path, play } = judging(site, await room.start());
    const sent = () => [room.spectator, room.phones[1]].map((phone) => phone.frames.length);
    const before = sent();
    await play(foul);
    await room.settle();
    expect(sent()).toEqual(before);
    expect(outcomeOf(await judge.put(`${path}/broadcast`, { delay: 60 }))).toBe(
      "409 played-in-room",
    );
  });
});

describe("the key", () => {
  const ended = "404 no-such-broadcast";
  const seat = (player: string | null) => ({ type: "reseat", players: [{ seat: 1, player }] });

  test("stays with a table from game to game, and each game starts with no roles", async () => {
    const day = await matchDay();
    const address = await broadcastAt(day.table, owner);
    const first = await day.begin(1);
    await first.showRoles();
    await first.play(deal, nightfall, goodWin);
    clock.pass(30);
    const second = await day.begin(2);
    await second.play(deal);
    clock.pass(30);
    expect((await sceneAt(address)).match).toMatchObject({ id: first.id, withRoles: true });
    clock.pass(30);
    const next = await sceneAt(address);
    expect([next.match.id, factsOf(next).includes("dealt")]).toEqual([second.id, false]);
  });

  test("only the match's judge switches the roles on, for the maker that they were told of", async () => {
    const { path, address, status, showRoles } = await onAir();
    const body = { broadcast: (await status()).broadcast.id, on: true };
    expect(outcomeOf(await owner.put(`${path}/broadcast/roles`, body))).toBe("403 not-the-judge");
    await showRoles();
    await broadcastAt(path, await caster());
    expect(outcomeOf(await stranger.get(address))).toBe(ended);
    expect((await status()).broadcast.withRoles).toBe(false);
    expect(outcomeOf(await judge.put(`${path}/broadcast/roles`, body))).toBe(ended);
  });

  test("dies when its maker is seated, even for a moment", async () => {
    const maker = await caster();
    const { address, path, play } = await onAir(maker);
    await play(seat(maker.player), seat(null));
    expect(outcomeOf(await stranger.get(address))).toBe(ended);
    expect(outcomeOf(await maker.put(`${path}/broadcast`, { delay: 60 }))).toBe("403 maker-plays");
  });

  test("dies when a merge seats its maker, even one that is undone", async () => {
    const maker = await caster();
    const { address, play } = await onAir(maker);
    const guest = await findOrCreatePlayer(site.db, site.club.id, "Guest");
    await play(seat(guest.id));
    expect(outcomeOf(await stranger.get(address))).toBe("200");
    for (const method of ["PUT", "DELETE"]) {
      await sendAs(owner, method, `/players/${guest.id}/merges/${maker.player}`);
    }
    expect(outcomeOf(await stranger.get(address))).toBe(ended);
  });

  test("may be made by one who played the last game, and dies if they play the next", async () => {
    const [maker, day] = [await caster(), await matchDay()];
    const first = await day.begin(1);
    await first.play(seat(maker.player), deal, nightfall, goodWin);
    const address = await broadcastAt(day.table, maker);
    const second = await day.begin(2);
    expect(outcomeOf(await stranger.get(address))).toBe("200");
    await second.play(seat(maker.player));
    expect(outcomeOf(await stranger.get(address))).toBe(ended);
  });

  test.each([
    ["demoted, even for a moment", "PATCH", [{ role: "member" }, { role: "judge" }]],
    ["removed", "DELETE", [undefined]],
  ])("dies when its maker is %s", async (_, method, bodies) => {
    const maker = await caster();
    const { address } = await onAir(maker);
    for (const body of bodies) await sendAs(owner, method, `/members/${maker.account.id}`, body);
    expect(outcomeOf(await stranger.get(address))).toBe(ended);
  });
});
