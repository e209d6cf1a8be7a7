import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { afterAll, describe, expect, test } from "vitest";
import { freeTexts } from "../../services/clubs/players/free-texts.ts";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { accountReferences, playerReferences } from "../../services/clubs/players/references.ts";
import { games } from "../../services/games/index.ts";
import { rebuildMatches } from "../../services/matches/rebuild.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { table } from "../games/werewolf/support/match.ts";
import { addPlayed, smallTable } from "../games/werewolf/support/season.ts";
import { callerOf, outcomeOf, testApp } from "../support/app.ts";
import { databaseKinds } from "../support/database.ts";

describe.each(databaseKinds)("on %s", async (kind) => {
  const moon = await testApp({ kind });
  const { db, owner, judge, member } = moon;
  afterAll(moon.close);

  const idOf = async (name: string) => (await findOrCreatePlayer(db, moon.club.id, name)).id;
  const play = (...players: string[]) => addPlayed(db, moon, smallTable, { players });
  const start = (...players: string[]) =>
    addPlayed(db, moon, table("WW VV seer guard").night(), { players });
  const merge = async (absorbed: string, survivor: string) =>
    outcomeOf(await owner.put(`/players/${survivor}/merges/${absorbed}`));
  const undo = async (absorbed: string, survivor: string) =>
    outcomeOf(await owner.delete(`/players/${survivor}/merges/${absorbed}`));
  const read = async (path: string) => (await owner.get(path)).json();
  const played = async (id: string) => (await read(`/players/${id}/statistics`)).statistics.matches;
  const send = async (caller, match: string, command: object) =>
    outcomeOf(await caller.post(`/matches/${match}/commands`, { id: randomUUID(), command }));
  const faults = async () => (await verifyMatches(db, games)).faults;
  const keyOf = async (id: string) => {
    const key = (await judge.post(`/players/${id}/link`)).json().path.split("=")[1];
    return callerOf(moon.app, { "x-fupan-key": key }, "moon");
  };
  const rowsOf = async (name: string) =>
    (await sql`select to_jsonb(t)::text as row from ${sql.table(name)} t order by 1`.execute(db))
      .rows;

  test.each([
    ["players", playerReferences],
    ["accounts", accountReferences],
  ])("every foreign key to %s is accounted for in references.ts", async (target, references) => {
    const { rows } = await sql<{ name: string }>`
      select conrelid::regclass || '.' || attname as name
      from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
      where confrelid = ${target}::text::regclass and attname <> 'club_id'`.execute(db);
    expect(rows.map(({ name }) => name).sort()).toEqual(Object.keys(references).sort());
  });

  test("an author's table is erased, and a carried one has a key to undo by", async () => {
    const tablesThat = (references: object, fate: string) =>
      Object.entries(references).flatMap(([name, is]) => (is === fate ? name.split(".")[0] : []));
    const erased = freeTexts.map((writing) => writing.table);
    expect(erased).toEqual(expect.arrayContaining(tablesThat(accountReferences, "author")));
    const { rows } = await sql<{ name: string }>`
      select indrelid::regclass::text as name from pg_index where indisprimary`.execute(db);
    const keyed = rows.map(({ name }) => name);
    expect(keyed).toEqual(expect.arrayContaining(tablesThat(playerReferences, "carried")));
  });

  test("an alias is found by searches, seatings and imports, and is nobody else's name", async () => {
    const fox = await idOf("Fox");
    const alias = async (name: string) =>
      outcomeOf(await judge.post(`/players/${fox}/aliases`, { name }));
    expect([await alias("狐狸"), await alias("狐狸")]).toEqual(["204", "204"]);
    expect(await alias("keyholder")).toBe("409 name-taken");
    const match = await play("狐狸");
    const search = `search=${encodeURIComponent("狐")}`;
    expect((await read(`/players?${search}`)).players).toEqual([
      { id: fox, name: "Fox", alias: "狐狸" },
    ]);
    expect((await read(`/statistics/players?${search}`)).players).toMatchObject([
      { id: fox, played: 1 },
    ]);
    expect((await read(`/matches?${search}`)).matches).toMatchObject([{ id: match }]);
    await expect(play("Fox", "狐狸")).rejects.toThrow(/two seats/);

    await judge.patch(`/players/${fox}`, { name: "狐狸" });
    expect(await read(`/players/${fox}`)).toMatchObject({ name: "狐狸", aliases: [] });
    for (let count = 0; count < 20; count++) await alias(`Fox ${count}`);
    expect(await alias("One more")).toBe("409 too-many-aliases");
  });

  test("a merge lasts through a rebuild and a correction, and undoing it gives all back", async () => {
    const [old] = [await play("Lin", "Bo"), await play("林"), await play("小林")];
    const [lin, middle, last] = [await idOf("Lin"), await idOf("林"), await idOf("小林")];
    await judge.post(`/players/${lin}/aliases`, { name: "Linny" });
    await moon.addMember("member", "Lin", lin);
    const link = await keyOf(lin);
    const changing = ["players", "memberships", "match_seats", "events"];
    const before = await Promise.all(changing.map(rowsOf));

    expect([await merge(lin, middle), await merge(lin, middle)]).toEqual(["204", "204"]);
    expect(await merge(middle, last)).toBe("204");
    expect([await played(last), await played(lin), await idOf("Linny")]).toEqual([3, 3, last]);
    expect((await link.get(`/matches/${old}`)).json().names[lin]).toBe("小林");
    expect(await faults()).toEqual([]);
    await rebuildMatches(db, games);
    expect(await played(last)).toBe(3);

    expect(await undo(lin, middle)).toBe("409 no-such-merge");
    expect([await undo(middle, last), await undo(lin, middle)]).toEqual(["204", "204"]);
    expect(await Promise.all(changing.map(rowsOf))).toEqual(before);

    await merge(lin, last);
    const reseat = (...players) => send(judge, old, { type: "reseat", players });
    expect(await reseat({ seat: 3, player: last })).toBe("409 player-seated-twice");
    expect(await reseat({ seat: 1, player: await idOf("Bo") }, { seat: 2, player: lin })).toBe(
      "200",
    );
    expect([await played(last), await faults()]).toEqual([2, []]);
    await undo(lin, last);
    expect([await played(last), await played(lin), await faults()]).toEqual([1, 1, []]);
  });

  test("two who shared a table, or have an account each, are not merged", async () => {
    await start("Ann", "Anne");
    const [ann, anne, other] = [await idOf("Ann"), await idOf("Anne"), await idOf("Other")];
    expect(await merge(ann, anne)).toBe("409 shared-a-table");
    expect(await merge(ann, ann)).toBe("400 same-player");
    await moon.addMember("member", "Ann", ann);
    await moon.addMember("member", "Other", other);
    expect(await merge(ann, other)).toBe("409 two-accounts");
  });

  test("no merge, undoing or claim lets someone seated take over", async () => {
    const match = await start("Cat");
    const [cat, twin] = [await idOf("Cat"), await idOf("Twin")];
    const takeOver = (caller) => send(caller, match, { type: "take-over" });
    const asTwin = await moon.addMember("judge", "Twin", twin);
    const refused = expect.stringMatching(/^403/);
    await merge(cat, twin);
    expect(await takeOver(asTwin)).toEqual(refused);
    await undo(cat, twin);
    expect(await takeOver(asTwin)).toEqual(refused);

    const asCat = await moon.addMember("judge", "Cat");
    await asCat.put("/membership/player", { playerId: cat });
    expect(await takeOver(asCat)).toEqual(refused);
    await owner.post(`/claims/${asCat.account.id}/approval`, { playerId: cat });
    await merge(cat, await idOf("Third"));
    expect(await takeOver(asCat)).toEqual(refused);
    await owner.patch(`/members/${asCat.account.id}`, { playerId: null });
    expect(await takeOver(asCat)).toEqual(refused);
    expect(await takeOver(owner)).toBe("200");
  });

  test("a claim links nobody until an owner approves that very claim", async () => {
    const [deer, elk] = [await idOf("Deer"), await idOf("Elk")];
    const rival = await moon.addMember("member", "Rival");
    const approve = async (playerId: string) =>
      outcomeOf(await owner.post(`/claims/${member.account.id}/approval`, { playerId }));
    for (const caller of [member, rival])
      await caller.put("/membership/player", { playerId: deer });
    expect((await member.get("")).json().playerId).toBeNull();
    expect((await rival.get("/claims")).json().claims).toMatchObject([
      { member: { name: "Rival" } },
    ]);
    expect((await read("/claims")).claims).toHaveLength(2);
    expect([await approve(elk), await approve(deer)]).toEqual(["404 no-such-claim", "204"]);
    expect((await member.get("")).json().playerId).toBe(deer);
    expect((await read("/claims")).claims).toEqual([]);
  });

  test("erasing leaves no trace of a person in any table or reply, and the matches whole", async () => {
    const spoken = table("WW VV seer guard", { sheriff: false })
      .night()
      .until("speeches")
      .do({ type: "speak", seat: 3, speech: { text: "I live in Zanzibar" } })
      .do({ type: "speak", seat: 4, speech: { text: "Quincy (Q.) lies, unlike Quincyson" } })
      .exile(1)
      .night()
      .exile(2);
    const players = ["Stays", null, "Quincy (Q.)"];
    const match = await addPlayed(db, moon, spoken, { players, title: "小昆的生日局" });
    const seasonId = randomUUID();
    await judge.post("/seasons", { id: seasonId, game: "werewolf", name: "Spring" });
    const placed = await judge.put(`/matches/${match}/season`, { seasonId, label: "小昆杯" });
    expect(outcomeOf(placed)).toBe("204");
    await play("Zebedee");
    const quincy = await idOf("Quincy (Q.)");
    await judge.post(`/players/${quincy}/aliases`, { name: "小昆" });
    await merge(await idOf("Zebedee"), quincy);
    const [account, link] = [await moon.addMember("judge", "Xavier", quincy), await keyOf(quincy)];
    await send(account, match, { type: "annotate", step: "c2", note: { text: "My own note" } });
    const { code } = (
      await owner.post("/rooms", { game: "werewolf", setUp: spoken.commands[0] })
    ).json();
    await moon.stranger.post(`/api/rooms/${code}/seats`, { name: "小昆" });

    async function traces() {
      const { rows } = await sql<{ name: string }>`
        select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
      const stored = await Promise.all(rows.map(({ name }) => rowsOf(name)));
      const all = JSON.stringify([stored, await read(`/matches/${match}`)]);
      const sought = ["Quincy (", "小昆", "Zebedee", "Xavier", "xavier", "Zanzibar", "My own note"];
      return sought.filter((trace) => all.includes(trace));
    }
    const erase = async (name: string) =>
      outcomeOf(await owner.post(`/players/${quincy}/erasure`, { name }));
    const [events, figures] = [await rowsOf("events"), await read("/statistics")];
    expect(await erase("Someone")).toBe("400 wrong-name");
    expect(await traces()).toHaveLength(7);
    expect(await erase("quincy (q.)")).toBe("204");

    expect(await traces()).toEqual([]);
    const replay = await read(`/matches/${match}`);
    expect(replay.title).toBe("**的生日局");
    expect(Object.values(replay.texts)).toContain("** lies, unlike Quincyson");
    expect([await rowsOf("events"), await read("/statistics"), await faults()]).toEqual([
      events,
      figures,
      [],
    ]);
    expect(outcomeOf(await owner.get(`/matches/${match}/sheet`))).toBe("200");
    for (const caller of [account, link])
      expect(outcomeOf(await caller.get(""))).toBe("404 no-such-club");
    expect(await idOf("Zebedee")).not.toBe(quincy);
  });
});
