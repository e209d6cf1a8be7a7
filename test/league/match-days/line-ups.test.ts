import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import type { MatchDay } from "../../../services/league/match-days/replies.ts";
import { outcomeOf, testApp } from "../../support/app.ts";
import { addLeague, sixSeats } from "../../support/match-day.ts";

const site = await testApp();
const { db, club, owner, member } = site;
afterAll(site.close);

/** Six teams of three, of which the member coaches A. Each evening has players of its own. */
async function evening() {
  const tag = randomUUID().slice(0, 4);
  const teams = [..."ABCDEF"];
  const rosters = teams.map((team) => [team, [1, 2, 3].map((n) => `${team}${n} ${tag}`)]);
  const league = await addLeague(db, club, Object.fromEntries(rosters));
  const { fixture } = league;
  const idOf = (name: string) => league.ids[name] ?? league.ids[`${name} ${tag}`];
  const coach = (await owner.post("/players", { name: `Coach ${tag}` })).json().id;
  const season = `/seasons/${fixture.seasonId}`;
  await owner.put(`${season}/teams/${idOf("A")}`, { name: "A", coachId: coach });
  const link = (playerId: string | null) =>
    owner.patch(`/members/${member.account.id}`, { playerId });
  await link(coach);
  const id = randomUUID();
  const path = `/match-days/${id}`;
  await owner.post("/match-days", { id, game: "werewolf", playedOn: "2099-03-06", fixture });

  const change = (body: object) => owner.post(`${path}/changes`, body);
  const read = async (by = owner): Promise<MatchDay> => (await by.get(path)).json();
  async function name(player: string, sitting = 1, by = member, more = {}) {
    const body = { team: idOf(player[0]), player: idOf(player), sitting, named: true, ...more };
    return outcomeOf(await by.post(`${path}/line-ups`, body));
  }
  /** Gives who plays for A. */
  async function draw(sitting: number) {
    await change({ type: "draw", sitting, setUp: sixSeats, tables: 1 });
    const { players, sittings } = await read();
    const { seats } = sittings[sitting - 1].tables[0];
    const seated = players.filter(({ id, team }) => seats.includes(id) && team === idOf("A"));
    return seated.map(({ name }) => name.slice(0, 2)).join();
  }
  async function seen(by = owner) {
    return (await read(by)).lineUps.flatMap(({ named }) => {
      return named.map(
        ({ sitting, player, fault }) => `${sitting} ${player.name.slice(0, 2)} ${fault}`,
      );
    });
  }
  await change({ type: "check-in", players: (await read()).players.map((player) => player.id) });
  return { tag, season, idOf, link, change, name, draw, seen };
}

test("whom the coach names plays, though it is a team-mate's turn", async () => {
  const { name, draw, seen } = await evening();
  for (const sitting of [1, 2, 3]) expect(await name("A2", sitting)).toBe("200");
  await name("A2", 3, member, { named: false });
  expect([await draw(1), await draw(2)]).toEqual(["A2", "A2"]);
  expect(await draw(3)).toMatch(/^A[13]$/);
  expect(await seen()).toEqual(["1 A2 null", "2 A2 null"]);
});

test("the judge is told who could not be seated, and the coach once the seating is sent", async () => {
  const { season, idOf, change, name, draw, seen } = await evening();
  for (const player of ["A1", "A2", "A3"]) await name(player);
  await name("B1", 1, owner);
  await change({ type: "check-out", players: [idOf("A3")] });
  const signing = {
    playerId: idOf("B1"),
    teamId: idOf("C"),
    since: "2099-03-01",
  };
  expect(outcomeOf(await owner.post(`${season}/signings`, signing))).toMatch(/^20/);
  const [one, two] = (await draw(1)) === "A1" ? [null, "no-seat"] : ["no-seat", null];
  const told = [`1 A1 ${one}`, `1 A2 ${two}`, "1 A3 absent"];
  expect(await seen()).toEqual([...told, "1 B1 left-team"]);
  expect(await seen(member)).toEqual(["1 A1 null", "1 A2 null", "1 A3 null"]);
  await change({ type: "send", sitting: 1 });
  expect(await seen(member)).toEqual(told);
  expect(await name("A1", 1, member, { named: false })).toBe("409 line-up-closed");
});

test("a line-up is its own team's to see, and its present coach's to name", async () => {
  const { idOf, link, name, draw, seen } = await evening();
  await name("A1");
  expect(await name("B1")).toBe("403 coaches-only");
  expect(await name("A1", 1, member, { player: idOf("B1") })).toBe("409 not-in-team");
  for (const [player, sees] of [
    ["A3", ["1 A1 null"]],
    ["B1", []],
    ["nobody", []],
  ] as const) {
    await link(idOf(player) ?? null);
    expect(await seen(member)).toEqual(sees);
    expect(await name("A2")).toBe("403 coaches-only");
  }
  expect(await draw(1)).toBe("A1");
});

test("a line-up follows a merge and its undoing, and loses one who is erased", async () => {
  const { tag, idOf, name, seen } = await evening();
  await name("A1");
  await name("A2");
  await name("A2", 2);
  const merge = `/players/${idOf("A1")}/merges/${idOf("A2")}`;
  await owner.put(merge);
  expect(await seen()).toEqual(["1 A1 null", "2 A1 null"]);
  await owner.delete(merge);
  expect(await seen()).toEqual(["1 A1 null", "1 A2 null", "2 A2 null"]);
  await owner.post(`/players/${idOf("A2")}/erasure`, { name: `A2 ${tag}` });
  expect(await seen()).toEqual(["1 A1 null"]);
  expect(await name("A2")).toBe("409 not-in-team");
});
