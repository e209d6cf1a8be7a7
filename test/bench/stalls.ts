import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seededDice } from "../../services/engine/dice.ts";
import { writeSpreadsheet } from "../../services/exchange/spreadsheets/file/write.ts";
import { botLog } from "../games/sanguosha/support/bot-log.ts";
import { longSeason } from "../support/spreadsheets.ts";
import { startCluster } from "./cluster.ts";
import { report } from "./report.ts";
import { serveOn } from "./server.ts";

// How long the heaviest requests hold a server's event loop, and so every live table on it.

const target = 100;
const size = { matches: 2_000, players: 200, corrections: 200, undos: 200 };

class Site {
  longest = { name: "", held: 0 };
  server: Awaited<ReturnType<typeof serveOn>>;
  club: string;

  constructor(private readonly database: string) {}

  /** A new process, which has read no match yet. */
  async restart() {
    await this.server?.stop();
    this.server = await serveOn(this.database);
    this.club = `/api/clubs/${(await this.json("GET", "/api/me")).clubs[0].slug}`;
  }

  async bytes(method: string, path: string, body?: object) {
    const isJson = body && !Buffer.isBuffer(body);
    const reply = await fetch(this.server.url + (path.startsWith("/api") ? "" : this.club) + path, {
      method,
      headers: {
        authorization: `Bearer ${this.server.token}`,
        ...(body && { "content-type": isJson ? "application/json" : "application/octet-stream" }),
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    const bytes = Buffer.from(await reply.arrayBuffer());
    if (!reply.ok) throw new Error(`${method} ${path}: ${bytes}`);
    return bytes;
  }

  async json(method: string, path: string, body?: object) {
    return JSON.parse(String(await this.bytes(method, path, body)) || "null");
  }

  async measure<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    await this.server.stall();
    await sleep(20);
    const start = performance.now();
    const result = await work();
    const seconds = (performance.now() - start) / 1000;
    await sleep(20);
    const held = await this.server.stall();
    console.log(`${held.toFixed(0).padStart(6)} ms held, of ${seconds.toFixed(1)} s: ${name}`);
    if (held > this.longest.held) this.longest = { name, held };
    return result;
  }

  get(name: string, path: string) {
    return this.measure(name, () => this.bytes("GET", path));
  }

  post(name: string, path: string, body?: object) {
    return this.measure(name, () => this.json("POST", path, body));
  }
}

async function spreadsheets(site: Site) {
  const [heads, ...rows] = longSeason(size.matches, size.players, seededDice(1));
  const table = await writeSpreadsheet({ name: "模拟赛季", heads, rows }, "csv");
  const { seasons } = await site.post(`import ${rows.length} rows`, "/tables/import", table);
  const standings = `/seasons/${seasons[0].id}/standings`;
  await site.get("their standings", standings);
  await site.get("export the standings", `${standings}/table`);
  await site.get("export the players", "/tables/players");
  await site.get("export the rows as CSV", "/tables/matches?format=csv");
  const workbook = await site.get("export the rows as xlsx", "/tables/matches");
  await site.post("preview that workbook", "/tables/preview", workbook);
}

/** A long match of Sanguosha, sent again as a judge's commands. */
async function longMatch(site: Site) {
  const played = Array.from({ length: 40 }, (_, seed) => botLog(8, seed).record.steps);
  const [opening, ...steps] = played.sort((one, other) => other.length - one.length)[0];
  const { game } = botLog(2, 0).whole;
  const [id, playedOn] = [crypto.randomUUID(), "2026-03-06"];
  const open = { type: "open", title: null, playedOn, kind: "official", players: [] };
  const submissions = [{ id: "open", command: { ...open, setUp: opening.command } }];
  await site.json("POST", "/matches", { id, game: game.id, submissions });
  let sent = 0;
  const send = (command: object) => {
    return site.json("POST", `/matches/${id}/commands`, { id: `c${++sent}`, command });
  };
  const commands = steps.map(({ command, facts }) => game.withDraws(command, facts));
  const correct = (place: number) => {
    const edits = [{ step: `c${place + 1}`, commands: [commands[place]] }];
    return send({ type: "correct", edits, dropping: 0 });
  };
  await site.measure(`judge ${commands.length} steps`, async () => {
    for (const command of commands) await send(command);
  });
  await site.measure("correct the first step, 10 times", async () => {
    for (let count = 0; count < 10; count++) await correct(0);
  });
  await site.measure(`correct a late step, ${size.corrections} times`, async () => {
    for (let count = 0; count < size.corrections; count++) await correct(commands.length - 30);
  });
  await site.measure(`undo ${size.undos} times`, async () => {
    for (let count = 0; count < size.undos; count++) await send({ type: "undo" });
  });
  return id;
}

async function muchCorrected(site: Site) {
  const path = `/matches/${await longMatch(site)}`;
  const seasonId = crypto.randomUUID();
  await site.json("POST", "/seasons", { id: seasonId, game: "sanguosha", name: "三国杀" });
  await site.restart();
  await site.get("open that match on a new server", path);
  await site.json("PUT", `${path}/season`, { seasonId });
  await site.get("score it", `${path}/points`);
  await site.get("find its moments", "/moments?game=sanguosha&moment=kill");
  await site.get("begin its curve", `${path}/curve`);
  const sheet = await site.get("export its sheet", `${path}/sheet`);
  await site.post("import that sheet", "/matches/import", sheet);
}

async function measureOn(kind: string, database: string) {
  console.log(`On ${kind}:`);
  const site = new Site(database);
  try {
    await site.restart();
    await site.get("the OpenAPI document", "/api/openapi.json");
    await spreadsheets(site);
    await muchCorrected(site);
  } finally {
    await site.server?.stop();
  }
  const { name, held } = site.longest;
  report(`no request holds ${kind} for ${target} ms (${held.toFixed(0)}: ${name})`, held < target);
}

const cluster = await startCluster();
const folder = mkdtempSync(join(tmpdir(), "fupan-bench-"));
try {
  await measureOn("PostgreSQL", await cluster.newDatabase());
  await measureOn("the embedded database", folder);
} finally {
  await cluster.stop();
  rmSync(folder, { recursive: true });
}
