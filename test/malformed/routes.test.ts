import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { seededDice, shuffle } from "../../services/engine/dice.ts";
import { sanguosha } from "../../services/games/sanguosha/rules/game.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import type { DeclaredRoute } from "../../services/server/declarations.ts";
import { randomMatch } from "../games/sanguosha/support/random-match.ts";
import { friday } from "../games/werewolf/support/friday.ts";
import {
  addSampleClub,
  call,
  digestOf,
  nameOf,
  requestFor,
  type SampleClub,
} from "../server/permissions/setup.ts";
import { permissions } from "../server/permissions/table.ts";
import { emptyApp } from "../support/app.ts";
import { ManualClock } from "../support/manual-clock.ts";
import { addMatch } from "../support/matches.ts";
import { matchFiles, tableFiles } from "./files.ts";
import { fitting } from "./fitting.ts";
import { badWords, damaged, effort, mutantsOf, seed, timeout } from "./mutants.ts";

const logged: string[] = [];
const stream = { write: (line: string) => void logged.push(line) };
// A clock that stands still, so that no room stores anything between two requests.
const runtime = { clock: new ManualClock(), dice: seededDice(seed) };
const { app, db, close } = await emptyApp({ runtime, log: { level: "error", stream } });
await app.listen({ host: "127.0.0.1", port: 0 });
afterAll(close);

const document = (await app.inject("/api/openapi.json")).json();

function schemasOf({ method, url }: DeclaredRoute) {
  const operation = document.paths[url.replace(/:(\w+)/g, "{$1}")][method.toLowerCase()];
  const fields = (operation.parameters ?? []).filter((parameter) => parameter.in === "query");
  const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
  return {
    query: fields.length > 0 ? { type: "object", properties } : undefined,
    body: operation.requestBody?.content["application/json"].schema,
  };
}

const routes = app.declaredRoutes.filter((route) => {
  const { query, body } = schemasOf(route);
  return query || body || /:(?!club)/.test(route.url);
});

/** Half a surrogate pair is sent as the bytes that a careless client would make of it. */
function encoded(value: unknown): string {
  const words = String(value?.constructor === Object ? "{}" : value).slice(0, 500);
  return /\p{Surrogate}/u.test(words) ? "%ED%A0%80" : encodeURIComponent(words);
}

function queryOf(fields: unknown): string {
  const pairs = Object.entries(fields ?? {}).flatMap(([name, values]) => {
    return [values].flat(9).map((value) => `${encoded(name)}=${encoded(value)}`);
  });
  return pairs.join("&");
}

function bodiesOf(route: DeclaredRoute, sound: unknown, schema: object, known) {
  if (route.url.endsWith("/matches/import")) return fc.oneof(...Object.values(matchFiles));
  if (route.url.includes("/tables/")) return fc.oneof(...Object.values(tableFiles));
  const donors = fitting(schema, known);
  const values = fc.oneof({ arbitrary: mutantsOf(sound, donors), weight: 2 }, donors);
  const bodies = values.map((value) => JSON.stringify(value));
  return fc.oneof({ arbitrary: bodies, weight: 15 }, damaged(Buffer.from(JSON.stringify(sound))));
}

/** The request of the table of permissions, with its path, its query or its body spoilt. */
function requestsTo(route: DeclaredRoute, { slug, ids }: SampleClub) {
  const schemas = schemasOf(route);
  const { url, body } = requestFor(route, slug, ids);
  const sound = { url, body: JSON.stringify(body) };
  const [path] = url.split("?");
  const ways = [];
  const names = route.url.match(/(?<=:)(?!club)\w+/g) ?? [];
  if (names.length > 0) {
    const own = Object.values(ids).flatMap((id) => [id, id.toUpperCase()]);
    const wrong = fc.tuple(fc.constantFrom(...names), fc.constantFrom(...badWords, ...own));
    const arbitrary = wrong.map(([name, word]) => {
      return {
        ...sound,
        url: requestFor(route, slug, { ...ids, [name]: encoded(word) || "-" }).url,
      };
    });
    ways.push({ arbitrary, weight: 1 });
  }
  if (schemas.query) {
    const donors = fitting(schemas.query, ids);
    const queries = fc.oneof(
      mutantsOf(permissions[nameOf(route)].query?.(ids) ?? {}, donors),
      donors,
    );
    const arbitrary = queries.map((query) => ({ ...sound, url: `${path}?${queryOf(query)}` }));
    ways.push({ arbitrary, weight: schemas.body ? 1 : 5 });
  }
  if (schemas.body) {
    const bodies = bodiesOf(route, body, schemas.body, ids);
    ways.push({ arbitrary: bodies.map((spoilt) => ({ url, body: spoilt })), weight: 8 });
  }
  return fc.oneof(...ways);
}

/** Sends each as the club's owner, and gives what went wrong, and whether any was accepted. */
async function attempt(route: DeclaredRoute, requests, { cast }: SampleClub) {
  const faults: string[] = [];
  let accepted = false;
  const digest = async () => (route.method === "GET" ? {} : (await digestOf(db))[0]);
  let stored = await digest();
  for (const request of requests) {
    const type = request.body === undefined ? {} : { "content-type": "application/json" };
    const { outcome } = await call(app, route, request, { ...cast.owner.headers, ...type });
    const before = stored;
    stored = await digest();
    const changed = Object.keys(stored).filter((table) => stored[table] !== before[table]);
    accepted ||= outcome.startsWith("2");
    const troubles = logged.splice(0).map((line) => JSON.parse(line).err?.stack ?? line);
    if (outcome.startsWith("5")) troubles.push("The server failed.");
    if (outcome.startsWith("4") && changed.length > 0) troubles.push(`It changed ${changed}.`);
    const sent = `${route.method} ${request.url} ${String(request.body).slice(0, 2_000)}`;
    if (troubles.length > 0) faults.push([sent, outcome, ...troubles].join("\n"));
  }
  return { faults, accepted };
}

const rounds = Array.from({ length: effort }, (_, round) => seed * 1_000 + round);

test("no route fails on a spoilt request, or stores one that it refuses", { timeout }, async () => {
  const faults: string[] = [];
  const reached = new Set<DeclaredRoute>();
  for (const round of rounds) {
    let scene: SampleClub;
    // In a new order each time, so that what one route lets in is met by the others.
    for (const [index, route] of shuffle(routes, seededDice(round)).entries()) {
      // A room with a match under way would store a pause some time after its socket has closed.
      if (index % 25 === 0 || route.websocket) scene = await addSampleClub(app, db, "private");
      const { query, body } = schemasOf(route);
      const sample = { seed: round * 1_000 + index, numRuns: query || body ? 6 : 1 };
      const result = await attempt(route, fc.sample(requestsTo(route, scene), sample), scene);
      faults.push(...result.faults);
      if (result.accepted) reached.add(route);
    }
  }
  expect(faults).toEqual([]);
  // Or else the requests would all be stopped by the schemas.
  expect(reached.size).toBeGreaterThan(routes.length / 6);
});

test.each([
  { game: werewolf, commands: friday.commands },
  {
    game: sanguosha,
    commands: randomMatch(3)
      .steps.slice(0, 40)
      .map(({ command, facts }, index) =>
        index === 0 ? command : sanguosha.withDraws(command, facts),
      ),
  },
])(
  "nor does a running match of $game.id, on a spoilt command",
  { timeout },
  async ({ game, commands }) => {
    const route = routes.find(({ url }) => url.endsWith("/commands"));
    const scene = await addSampleClub(app, db, "private");
    const { club, owner } = scene.cast;
    const donors = fitting(schemasOf(route).body.properties.command, scene.ids);
    const faults: string[] = [];
    for (const round of rounds.flatMap((each) => [each, -each])) {
      const played = 1 + seededDice(round)(commands.length - 1);
      const match = await addMatch(db, club, {
        game,
        judge: owner.account,
        commands: commands.slice(0, played),
      });
      const { url } = requestFor(route, scene.slug, { ...scene.ids, match });
      const correction = {
        type: "correct",
        edits: [{ step: `c${played - 1}`, commands: [commands[played - 1]] }],
        dropping: 0,
      };
      const spoilt = fc.oneof(
        mutantsOf(commands[played], donors),
        mutantsOf(correction, donors),
        donors,
      );
      const requests = fc.sample(spoilt, { seed: round, numRuns: 15 }).map((command, index) => {
        return { url, body: JSON.stringify({ id: `spoilt-${index}`, command }) };
      });
      faults.push(...(await attempt(route, requests, scene)).faults);
      expect((await owner.get(`/matches/${match}`)).statusCode).toBe(200);
    }
    expect(faults).toEqual([]);
  },
);
