import { type Db, openDatabase } from "../../db/connection.ts";
import { analyzeTables } from "../../db/planner.ts";
import { chooseOrMakeClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { findOrCreatePlayers } from "../../services/clubs/players/players.ts";
import { makeOwnerToken } from "../../services/clubs/tokens.ts";
import { seededDice, shuffle } from "../../services/engine/dice.ts";
import { importedMatchOf } from "../../services/exchange/import.ts";
import { simulatedSeason } from "../../services/games/werewolf/demo.ts";
import { schemePresets } from "../../services/games/werewolf/scoring/schemes.ts";
import { findOrCreateSeason, findOrCreateTeams } from "../../services/league/seasons/by-name.ts";
import { placeMatches } from "../../services/league/seasons/placing.ts";
import { signNewcomers } from "../../services/league/teams/signings.ts";
import { storeMatches } from "../../services/matches/bulk-store.ts";
import { buildApp } from "../../services/server/app.ts";
import { startCluster } from "./cluster.ts";
import { report } from "./report.ts";

const size = { matches: 2_000, players: 200, teams: 24, days: 200 };
const target = 100;

/** Whole logs of twelve seats. Playing takes long, so fifty plays go round with other players. */
async function addSeason(db: Db, clubId: string, account: string) {
  const plan = { matches: 68, language: "zh", until: new Date("2026-03-06"), account } as const;
  const plays = Array.from(simulatedSeason(plan), importedMatchOf).filter(
    ({ players }) => players.length === 12,
  );
  const names = Array.from({ length: size.players }, (_, index) => `选手${index + 1}`);
  const dice = seededDice(1);
  const matches = Array.from({ length: size.matches }, (_, index) => {
    const play = plays[index % plays.length];
    const playedOn = new Date(Date.UTC(2026, 0, 1 + (index % size.days)))
      .toISOString()
      .slice(0, 10);
    const [open, ...rest] = play.events;
    const facts = open.facts.map((fact) =>
      fact.type === "described" ? { ...fact, playedOn } : fact,
    );
    const players = shuffle(names, dice)
      .slice(0, 12)
      .map((name, place) => ({ seat: place + 1, name }));
    return {
      ...play,
      fingerprint: null,
      players,
      events: [{ ...open, command: { ...open.command, playedOn }, facts }, ...rest],
    };
  });
  const stored = await storeMatches(db, clubId, matches);

  const season = await findOrCreateSeason(db, clubId, {
    game: "werewolf",
    competition: null,
    name: "赛季",
    scheme: schemePresets[0].scheme,
  });
  const teamNames = Array.from({ length: size.teams }, (_, index) => `战队${index + 1}`);
  const teams = [...(await findOrCreateTeams(db, season.id, teamNames)).values()];
  const players = [...(await findOrCreatePlayers(db, clubId, names)).values()];
  await signNewcomers(
    db,
    season.id,
    players.map(({ id }, index) => ({
      playerId: id,
      teamId: teams[index % size.teams],
      since: null,
    })),
  );
  const placings = stored.map(({ id }) => ({
    matchId: id,
    stageId: season.firstStageId,
    confirmed: true,
  }));
  await placeMatches(db, { seasonId: season.id, by: account, matches: placings });
  await analyzeTables(db);
  return { id: season.id, matches: stored.map(({ id }) => id) };
}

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

  async function medianOf(
    name: string,
    before: (run: number) => Promise<unknown>,
  ): Promise<number> {
    const times: number[] = [];
    for (let run = 0; run < 21; run++) {
      await before(run);
      times.push(await timeStandings());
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
