import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { addFace } from "../server/permissions/portraits.ts";
import { outcomeOf, type TestApp } from "../support/app.ts";
import { addLeague, wonBy } from "../support/league.ts";

export function publishedTests(site: TestApp) {
  async function addPublished() {
    const league = await addLeague(site);
    const team = await league.addTeam("Red", "Ann");
    const match = await league.play(wonBy("wolves"));
    const { path } = await league.send("POST", `${league.path}/link`);
    const read = (part: string) => site.app.inject(`/api/standings${part}?${path.split("?")[1]}`);
    return { league, team, match, read, ann: await league.idOf("Ann") };
  }

  test("a published row opens to its matches and their points, with no reason, judge or step", async () => {
    const { league, team, match, read, ann } = await addPublished();
    const reason = "Kept from the public";
    const entries = [
      await league.enter({ kind: "foul", matchId: match, seat: 1, points: -1, reason }),
      await league.enter({
        kind: "penalty",
        stageId: league.stageId,
        on: "player",
        whoId: ann,
        points: -2,
        reason,
      }),
    ];
    const replies = await Promise.all(
      ["", `/players/${ann}`, `/teams/${team}`, `/matches/${match}`].map(read),
    );
    const [, own, ofTeam, points] = replies.map((reply) => reply.json());
    expect(own).toMatchObject({ points: 2, penalties: [{ points: -2 }] });
    expect(ofTeam.appearances).toMatchObject([{ match: { id: match }, points: 4 }]);
    expect(points.seats[0].lines).toEqual([
      { column: "result", source: "rule", subject: "win", points: 5 },
      { column: "foul", source: "foul", points: -1 },
    ]);
    const { id, name } = site.judge.account;
    const inClub = JSON.stringify(await league.send("GET", `/matches/${match}/points`));
    expect([reason, name, entries[0]].every((secret) => inClub.includes(secret))).toBe(true);
    const all = replies.map(({ body }) => body).join();
    expect([reason, name, id, ...entries].filter((secret) => all.includes(secret))).toEqual([]);
  });

  test("a draft, a running match, another season's and an outsider are as if they did not exist", async () => {
    const { league, match, read, ann } = await addPublished();
    const draft = await league.play(wonBy("good"), { players: ["Newcomer"], draft: true });
    const other = await (await addLeague(site)).play(wonBy("good"));
    const nothing = async (part: string) => (await read(`/${part}/${randomUUID()}`)).body;
    const outsider = await read(`/players/${await league.idOf("Newcomer")}`);
    expect([outsider.statusCode, outsider.body]).toEqual([404, await nothing("players")]);

    await league.send("PUT", `${league.path}/closed`, { closed: true });
    await league.command(match, { type: "undo" });
    for (const id of [draft, other, match]) {
      const reply = await read(`/matches/${id}`);
      expect([reply.statusCode, reply.body]).toEqual([404, await nothing("matches")]);
    }
    expect((await read(`/players/${ann}`)).json().appearances).toMatchObject([{ role: null }]);
    // A static site holds this reply.
    const inClub = await league.send("GET", `${league.path}/standings/players/${ann}`);
    expect(inClub.appearances).toMatchObject([{ role: null, points: 5 }]);
    expect((await league.seats(match))[0]).toMatchObject({ role: null, points: 5, lines: [] });
  });

  test("the owner chooses whether a link shows matches and faces", async () => {
    const { league, match, read, ann } = await addPublished();
    const face = await addFace(site.db, site.club.id, ann);
    expect((await read("")).body).not.toContain(face);
    await league.send("PUT", `${league.path}/link/shows`, { matches: false, faces: true });
    expect((await read("")).json().portraits.faces).toEqual({ [ann]: face });
    for (const part of [`/players/${ann}`, `/matches/${match}`]) {
      expect(outcomeOf(await read(part))).toBe("404 dead-link");
    }
  });
}
