// npx tsx test/release/record.ts: writes down what this version answers, once it is released.
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase } from "../../db/connection.ts";
import { deck } from "../../services/games/sanguosha/rules/deck.ts";
import { type Action, digestOf, startClient } from "./client.ts";
import { programs } from "./programs.ts";
import { saveRecording } from "./recordings.ts";

const { version } = createRequire(import.meta.url)("../../package.json");

/** In milliseconds. After so long a silence, all that an action causes is taken to have come. */
const quiet = 150;

async function withClient(work) {
  const database = await openDatabase({ memory: true });
  const client = await startClient(database);
  return work(client).finally(() => client.close().finally(database.close));
}

async function stepsOf(client, program) {
  const steps = [];
  const frames = {};
  async function act(action: Action) {
    const reply = await client.perform(action);
    for (let before = null; before !== JSON.stringify(client.heard()); await sleep(quiet)) {
      before = JSON.stringify(client.heard());
    }
    const heard = {};
    for (const [name, news] of Object.entries(client.heard())) {
      frames[name] = [...(frames[name] ?? []), ...news];
      heard[name] = digestOf(news);
    }
    steps.push({ action, reply, heard });
    return reply?.body;
  }
  await program({ act, frames });
  return steps;
}

const described = { method: "GET", path: "/api/openapi.json" };
saveRecording(version, "openapi", (await withClient((client) => client.perform(described))).body);
saveRecording(version, "cards", deck);
for (const [name, program] of Object.entries(programs)) {
  saveRecording(version, name, await withClient((client) => stepsOf(client, program)));
}
