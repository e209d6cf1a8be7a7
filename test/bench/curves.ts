import { setTimeout as sleep } from "node:timers/promises";
import type { CurveReply } from "../../services/coach/curves/replies.ts";
import { FastSimulator } from "../../services/engine/bots/fast-simulator.ts";
import { seededDice } from "../../services/engine/dice.ts";
import { serverGame } from "../../services/games/index.ts";
import { setUpFor } from "../../services/games/werewolf/bots/simulation.ts";
import { report } from "./report.ts";
import { startServer } from "./server.ts";

const server = await startServer();
const club = `${server.url}/api/clubs/club`;
const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };

async function call(path: string, body?: object) {
  const method = body ? "POST" : "GET";
  const reply = await fetch(club + path, { method, headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return reply.json();
}

async function open(game: string, [setUp, ...rest]: readonly object[]): Promise<string> {
  const about = { title: null, playedOn: null, kind: "friendly", players: [] };
  const commands = [{ type: "open", setUp, ...about }, ...rest];
  const submissions = commands.map((command, index) => ({ id: `c${index}`, command }));
  return (await call("/matches", { id: crypto.randomUUID(), game, submissions })).id;
}

/** The commands of nine bot matches, the shortest first. */
function botMatches(id: string, setUp: { type: string }) {
  const { game, bot } = serverGame(id).coach.playoutRules;
  const matches = Array.from({ length: 9 }, (_, seed) => {
    const { steps } = new FastSimulator(game, setUp, seededDice(seed)).playOut(() => bot);
    return steps.map(({ command, facts }) => game.withDraws(command, facts));
  });
  return matches.sort((one, other) => one.length - other.length);
}

/** Seconds from the first request until the curve satisfies each of these. */
async function timeCurve(id: string, ...stages: ((curve: CurveReply) => boolean)[]) {
  const start = performance.now();
  const seconds: number[] = [];
  let curve: CurveReply = await call(`/matches/${id}/curve`);
  for (const isReached of stages) {
    while (!isReached(curve)) curve = await sleep(50).then(() => call(`/matches/${id}/curve`));
    seconds.push((performance.now() - start) / 1000);
  }
  return { seconds, points: curve.points.length };
}

/** The milliseconds that each of a judge's commands takes to be stored and answered. */
async function timeCommands(commands: readonly object[]): Promise<string> {
  const id = await open("werewolf", commands.slice(0, 1));
  const times: number[] = [];
  for (const [index, command] of commands.slice(1).entries()) {
    const start = performance.now();
    await call(`/matches/${id}/commands`, { id: `m${index}`, command });
    times.push(performance.now() - start);
  }
  times.sort((one, other) => one - other);
  const at = (share: number) => times[Math.floor(share * times.length)].toFixed(1);
  return `${times.length} commands, p50 ${at(0.5)} ms, p99 ${at(0.99)} ms`;
}

try {
  const werewolf = botMatches("werewolf", setUpFor(12));
  const sanguosha = botMatches("sanguosha", { type: "set-up", seats: 8, options: {} });
  await timeCommands(werewolf[8]);
  console.log(`A judge's commands, with no analysis: ${await timeCommands(werewolf[8])}`);

  // Werewolf goes first, and so pays for the worker's start. Its refining goes on behind Sanguosha.
  for (const [game, commands, target] of [
    ["werewolf", werewolf[4], 3],
    ["sanguosha", sanguosha[4], 30],
  ] as const) {
    const { first } = serverGame(game).coach.playoutRules.playouts;
    const { seconds, points } = await timeCurve(
      await open(game, commands),
      ({ playouts }) => playouts >= 1,
      ({ playouts }) => playouts >= first,
      ({ slips }) => slips !== null,
    );
    const [drawn, whole, errors] = seconds.map((each) => each.toFixed(1));
    console.log(`${game}, ${points} points: drawn after ${drawn} s, its errors after ${errors} s`);
    report(`${first} playouts a point in under ${target} s (${whole} s)`, seconds[1] < target);
  }
  console.log(`A judge's commands, while both are refined: ${await timeCommands(werewolf[8])}`);
} finally {
  await server.stop();
}
