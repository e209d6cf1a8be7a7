import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { addClub, emptyApp } from "../support/app.ts";

const { app, db, close } = await emptyApp();
afterAll(close);

test("the requests shown in docs/dev/api.md are accepted", async () => {
  const page = readFileSync(new URL("../../docs/dev/api.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => JSON.parse(json));
  const [opening, command] = examples.filter((example) => example.id);
  const { headers } = (await addClub(app, db, "club")).token;

  const url = "/api/clubs/club/matches";
  const opened = await app.inject({ method: "POST", url, headers, body: opening });
  expect(opened.json()).toMatchObject({ view: "full", title: "Friday, table 1" });
  const commands = `${url}/${opening.id}/commands`;
  const played = await app.inject({ method: "POST", url: commands, headers, body: command });
  expect(played.json()).toMatchObject({ sequence: 4 });
});
