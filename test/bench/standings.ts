import { openDatabase } from "../../db/connection.ts";
import { chooseOrMakeClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { makeOwnerToken } from "../../services/clubs/tokens.ts";
import { schemePresets } from "../../services/games/werewolf/scoring/schemes.ts";
import { buildApp } from "../../services/server/app.ts";
import { startCluster } from "./cluster.ts";
import { addSeason, size } from "./long-season.ts";
import { report } from "./report.ts";

const target = 100;

const cluster = process.env.FUPAN_TEST_DATABASE === "embedded" ? null : await startCluster();
const { db, kind, close } = await openDatabase(
  cluster ? { url: await cluster.newDatabase() } : { memory: true },
);
const app = await buildApp({ db });
try {
  const club = await chooseOrMakeClub(db);
  const headers = { authorization: `Bearer ${await makeOwnerToken(db, club.id)}` };
  const send = (method: "GET" | "POST" | "PUT", path: string, body?: object) => {
    return app.inject({ method, url: `/api/clubs/${club.slug}${path}`, headers, body });
  };
  const season = await addSeason(db, club.id, (await ownerOf(db, club.id)).id);
  const path = `/seasons/${season.id}`;

  async function timeStandings(): Promise<number> {
    const start = performance.now();
    const reply = await send("GET", `${path}/standings`);
    const time = performance.now() - start;
    const { matches, players, teams } = reply.json();
    if (
      matches !== size.matches ||
      players.length !== size.players ||
      teams.length !== size.teams
    ) {
      throw new Error(`The standings are not whole: ${reply.body.slice(0, 200)}`);
    }
    return time;
  }

  async function timeRead(address: string): Promise<number> {
    const start = performance.now();
    const reply = await send("GET", address);
    if (reply.statusCode !== 200) throw new Error(reply.body);
    return performance.now() - start;
  }

  async function medianOf(
    name: string,
    before: (run: number) => Promise<unknown>,
    time = timeStandings,
  ): Promise<number> {
    const times: number[] = [];
    for (let run = 0; run < 21; run++) {
      await before(run);
      times.push(await time());
    }
    times.sort((one, other) => one - other);
    console.log(`${name}: median ${times[10].toFixed(0)} ms, slowest ${times[20].toFixed(0)} ms`);
    return times[10];
  }

  console.log(`${size.matches} matches on the ${kind} database`);
  console.log(`first request, which scores every log: ${(await timeStandings()).toFixed(0)} ms`);
  const still = await medianOf("nothing changed", async () => {});
  const changed = await medianOf("one match changed", async (run) => {
    const command = { type: "describe", title: { text: "改名" }, playedOn: "2026-01-01" };
    const reply = await send("POST", `/matches/${season.matches[run]}/commands`, {
      id: "change",
      command,
    });
    if (reply.statusCode >= 400) throw new Error(reply.body);
  });
  const { players, teams } = (await send("GET", `${path}/standings`)).json();
  const pages = {
    "the front page": "/front-page",
    "a player's season": `/players/${players[0].id}/career`,
    "a team's page": `/teams/${teams[0].id}`,
  };
  for (const [name, address] of Object.entries(pages)) {
    await medianOf(
      name,
      async () => {},
      () => timeRead(address),
    );
  }
  await send("PUT", `${path}/scheme`, {
    scheme: { ...schemePresets[0].scheme, prices: { win: { points: 3, most: null } } },
  });
  console.log(`first request under a new scheme: ${(await timeStandings()).toFixed(0)} ms`);
  report(`standings in under ${target} ms`, Math.max(still, changed) < target);
} finally {
  await app.close();
  await close();
  await cluster?.stop();
}
