import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { openDatabase } from "../../db/connection.ts";
import { chooseOrMakeClub } from "../../services/clubs/choose-club.ts";
import { makeOwnerToken } from "../../services/clubs/tokens.ts";
import { storeMatches } from "../../services/matches/bulk-store.ts";
import { botLog } from "../games/sanguosha/support/bot-log.ts";
import { findChromium } from "../support/chromium.ts";
import { fupan, report } from "./report.ts";

const [matches, openings, targetMilliseconds] = [300, 5, 1_000];
const folder = mkdtempSync(join(tmpdir(), "fupan-bench-"));

function longestMatch() {
  let longest = botLog(8, 0);
  for (let seed = 1; seed < matches; seed++) {
    const played = botLog(8 + (seed % 3), seed);
    if (played.record.length > longest.record.length) longest = played;
  }
  return longest;
}

/** A copy for each opening, so that the server has never read the one that it is asked for. */
async function store({ whole }: ReturnType<typeof botLog>) {
  const { db, close } = await openDatabase({ folder });
  const club = await chooseOrMakeClub(db);
  const token = await makeOwnerToken(db, club.id);
  const copies = Array.from({ length: openings }, () => ({ ...whole }));
  const stored = await storeMatches(db, club.id, copies).finally(close);
  return { token, list: `/c/${club.slug}`, ids: stored.map(({ id }) => id) };
}

/** Notes when the frame that first holds the replay has been painted. */
const stopwatch = `window.opened = new Promise((resolve) => {
  const look = () => document.querySelector("[data-step]")
    ? setTimeout(() => resolve(performance.now()))
    : requestAnimationFrame(look);
  look();
})`;

/** On a new device, with an empty cache. */
async function visit(browser: Browser, address: string, token: string, shows: string) {
  const page = await browser.newPage({ extraHTTPHeaders: { authorization: `Bearer ${token}` } });
  await page.addInitScript(stopwatch);
  await page.goto(address);
  await page.locator(shows).first().waitFor();
  return page;
}

const longest = longestMatch();
const { state, steps, length } = longest.record;
const megabytes = (JSON.stringify(longest.whole.events).length / 1e6).toFixed(2);
console.log(
  `The longest of ${matches} matches: ${state.players.length} seats, ${state.round} rounds,`,
  `${steps.length} steps, ${length} events, ${megabytes} MB of JSON`,
);

const { token, list, ids } = await store(longest);
const server = spawn(
  process.execPath,
  [fupan, "serve", "--port", "0", "--json", "--data", folder],
  {
    env: { ...process.env, DATABASE_URL: "" },
    stdio: ["ignore", "pipe", "inherit"],
  },
);
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--no-proxy-server"],
});
try {
  const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const { url } = JSON.parse(line);
  // The server and the browser have both just started, and each does some work only once.
  await (await visit(browser, `${url}${list}/matches`, token, "main li")).close();
  const times: number[] = [];
  for (const id of ids) {
    const page = await visit(browser, `${url}${list}/matches/${id}`, token, "[data-step]");
    times.push(Math.round(await page.evaluate<number>("window.opened")));
    await page.close();
  }
  console.log(`From the address to the painted table: ${times.join(", ")} ms`);
  const median = times.toSorted((one, other) => one - other)[Math.floor(openings / 2)];
  report(
    `the longest replay opens in under a second (median ${median} ms)`,
    median < targetMilliseconds,
  );
} finally {
  await browser.close();
  if (server.kill()) await once(server, "exit");
  rmSync(folder, { recursive: true });
}
