import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { games } from "../../services/games/index.ts";
import { rebuildMatches } from "../../services/matches/rebuild.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { outcomeOf, testApp } from "../support/app.ts";

const server = await testApp();
afterAll(server.close);
const { judge, member, other, db, player } = server;

const tables = {
  werewolf: {
    roles: "werewolf werewolf villager villager seer guard",
    first: "good",
    last: "wolves",
  },
  sanguosha: { roles: "outlaw lord minister usurper outlaw", first: "lord", last: "outlaw" },
};

test.each(Object.entries(tables))(
  "a %s result is stored, corrected, counted and carried to another club",
  async (game, { roles, first, last }) => {
    const id = randomUUID();
    const seats = roles.split(" ").map((role) => ({ role }));
    const command = {
      type: "open-result",
      result: { winner: first, seats, note: { text: "纸质记录" } },
      title: { text: "第1局" },
      playedOn: "2026-03-06",
      kind: "official",
      players: [{ seat: 1, player: player.id }],
    };
    const opened = await judge.post("/matches", { id, game, submissions: [{ id: "a", command }] });
    expect(opened.json()).toMatchObject({ over: true, resultOnly: true, seats: seats.length });

    const send = (caller: typeof judge, command: object) => {
      return caller.post(`/matches/${id}/commands`, { id: randomUUID(), command });
    };
    const correction = { type: "correct-result", result: { winner: last, seats } };
    expect(outcomeOf(await send(judge, { type: "deal" }))).toBe("409 result-only");
    expect((await send(member, correction)).statusCode).toBe(403);
    expect((await send(server.owner, correction)).statusCode).toBeLessThan(300);

    const [listed] = (await member.get(`/matches?game=${game}`)).json().matches;
    expect(listed).toMatchObject({ id, resultOnly: true, winner: last });
    const { outcomes, overall } = (
      await member.get(`/statistics?game=${game}&player=${player.id}`)
    ).json();
    expect(overall.won).toMatchObject({ count: 1, of: 1 });
    for (const unknown of [
      overall.survived,
      outcomes.called,
      overall.ballotsOnWolves ?? overall.kills,
    ]) {
      expect(unknown).toMatchObject({ count: 0, of: 0 });
    }

    const file = (await member.get(`/matches/${id}/sheet`)).rawPayload;
    const upload = async (caller: typeof judge) => {
      const headers = { "content-type": "application/octet-stream" };
      return (await caller.post("/matches/import", file, headers)).json();
    };
    expect(await upload(judge)).toMatchObject({ id, stored: false });
    const copy = await upload(other.judge);
    expect(copy).toMatchObject({ stored: true, winner: last, title: "第1局" });
    const again = (await other.judge.get(`/matches/${copy.id}/sheet`)).body;
    const hashOf = (sheet: string) => JSON.parse(sheet).hash;
    const original = file.toString();
    expect(again.replace(copy.id, id).replace(hashOf(again), hashOf(original))).toBe(original);

    expect((await rebuildMatches(db, games)).damaged).toEqual([]);
    expect((await verifyMatches(db, games)).faults).toEqual([]);
  },
);
