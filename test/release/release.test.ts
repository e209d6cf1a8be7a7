import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { cardOf } from "../../services/games/sanguosha/rules/deck.ts";
import { emptyApp } from "../support/app.ts";
import { freshDatabase } from "../support/database.ts";
import { digestOf, startClient } from "./client.ts";
import { Likeness } from "./likeness.ts";
import { breaksBetween } from "./openapi-breaks.ts";
import { programs } from "./programs.ts";
import { recordingOf, releases } from "./recordings.ts";

// A failure here is a break for programs written against that release. Mend the code: a
// recording is never made again.

const { app, close } = await emptyApp();
afterAll(close);
const document = (await app.inject("/api/openapi.json")).json();

async function perform(steps) {
  const database = await freshDatabase();
  const client = await startClient(database);
  onTestFinished(() => client.close().finally(database.close));
  let likeness = new Likeness();
  for (const [index, { action, reply, heard }] of steps.entries()) {
    const answer = await client.perform(likeness.inThisRun(action));
    let tried = likeness;
    const differences = () => {
      const frames = Object.keys(heard).map((name) => [name, digestOf(client.heard()[name] ?? [])]);
      tried = likeness.copy();
      const actual = { reply: answer, heard: Object.fromEntries(frames) };
      return tried.differences({ reply, heard }, actual);
    };
    const message = `step ${index}: ${JSON.stringify(action)}`;
    await expect.poll(differences, { interval: 1, message }).toEqual([]);
    likeness = tried;
  }
}

describe.each(releases)("a program written against %s", (version) => {
  test("finds every route, parameter and field of its OpenAPI document", () => {
    expect(breaksBetween(recordingOf(version, "openapi"), document)).toEqual([]);
  });

  test("finds each Sanguosha card under its id", () => {
    const cards = recordingOf(version, "cards");
    expect(cards.length).toBeGreaterThanOrEqual(108);
    expect(cards.map(({ id }) => cardOf(id))).toMatchObject(cards);
  });

  test.each(Object.keys(programs))("gets the same replies and frames in %s", async (name) => {
    const steps = recordingOf(version, name);
    expect(steps.length).toBeGreaterThan(10);
    await perform(steps);
  });
});
