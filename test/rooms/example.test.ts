import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { cardsOf } from "../games/werewolf/support/match.ts";
import { testApp } from "../support/app.ts";
import { openPhone } from "../support/phone.ts";
import { listening } from "../support/sockets.ts";

const example = fileURLToPath(new URL("../../examples/seat.mjs", import.meta.url));

test("the example client plays a match to its end, through a cut connection", async () => {
  const { app, judge, close } = await testApp();
  onTestFinished(close);
  const host = await listening(app);
  const setUp = { type: "set-up", board: cardsOf("WW VV seer witch"), rules: { sheriff: false } };
  const plan = { game: "werewolf", setUp, settings: { pauses: false } };
  const { code } = (await judge.post("/rooms", plan)).json();
  // With the host there, the room does not pause for the cut.
  const watcher = await openPhone(host, code, {}, judge.headers);

  const client = spawn(process.execPath, [example, `http://${host}`, code, "小林"]);
  onTestFinished(() => void client.kill());
  const printed = client.stdout.setEncoding("utf8").toArray();
  await watcher.sees(() => watcher.room.seats[0].online);
  [...app.websocketServer.clients].at(-1).terminate();
  await judge.post(`/rooms/${code}/matches`, { bots: true });

  expect(await once(client, "exit")).toEqual([0, null]);
  await watcher.sees(() => watcher.knowledge.ending);
  const { winner } = watcher.knowledge.ending;
  expect((await printed).join("")).toBe(`小林 has seat 1.\nThe match is over: ${winner} won.\n`);
});
