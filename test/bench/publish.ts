import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "../../db/connection.ts";
import { chooseOrMakeClub, ownerOf } from "../../services/clubs/choose-club.ts";
import { rescore } from "../../services/league/points/rescore.ts";
import { projections } from "../../services/projections/index.ts";
import { Projector } from "../../services/projections/projector.ts";
import { startCluster } from "./cluster.ts";
import { addSeason, size } from "./long-season.ts";
import { report } from "./report.ts";
import { serveOn } from "./server.ts";

// A long season as a site: into a folder, and as a download beside live tables.

const target = 100;
const megabytes = (bytes: number) => `${(bytes / 2 ** 20).toFixed(0)} MB`;
const secondsSince = (start: number) => `${((performance.now() - start) / 1000).toFixed(1)} s`;

async function fill(url: string): Promise<string> {
  const { db, close } = await openDatabase({ url });
  const club = await chooseOrMakeClub(db);
  const season = await addSeason(db, club.id, (await ownerOf(db, club.id)).id);
  // A new server would otherwise derive its statistics while it is measured.
  for (const projection of projections) await new Projector(db).catchUpClub(projection, club.id);
  await rescore(db, season.id).finally(close);
  return `/api/clubs/${club.slug}/seasons/${season.id}`;
}

const cluster = await startCluster();
const folder = mkdtempSync(join(tmpdir(), "fupan-bench-"));
const url = await cluster.newDatabase();
const path = await fill(url);
const server = await serveOn(url);
try {
  console.log(`${size.matches} matches, ${size.players} players and ${size.teams} teams`);
  let start = performance.now();
  const { files, bytes } = JSON.parse(server.run("publish", "--out", folder, "--json"));
  console.log(`fupan publish: ${secondsSince(start)}, ${files} files, ${megabytes(bytes)}`);

  await server.stall();
  start = performance.now();
  const headers = { authorization: `Bearer ${server.token}` };
  const reply = await fetch(`${server.url}${path}/site.zip`, { headers });
  if (!reply.ok) throw new Error(await reply.text());
  const zip = await reply.arrayBuffer();
  console.log(`the download: ${secondsSince(start)}, ${megabytes(zip.byteLength)}`);
  console.log(`the server's peak memory: ${megabytes((await server.usage()).maxRSS * 1024)}`);
  const held = await server.stall();
  report(`it holds the server for under ${target} ms (${held.toFixed(0)})`, held < target);
} finally {
  await server.stop();
  await cluster.stop();
  rmSync(folder, { recursive: true });
}
