import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { findServerGame } from "../../services/games/index.ts";
import { toRoomSchema } from "../../services/rooms/messages.ts";
import { connectionLimits } from "../../services/server/sockets/connection.ts";
import { floodLimits } from "../../services/server/sockets/room-answers.ts";
import { friday, played } from "../games/werewolf/support/friday.ts";
import { digestOf } from "../server/permissions/setup.ts";
import { addMatch } from "../support/matches.ts";
import { liveApp, openRoom } from "../support/room.ts";
import { openSocket } from "../support/sockets.ts";
import { fitting } from "./fitting.ts";
import { damaged, effort, mutantsOf, seed, timeout } from "./mutants.ts";

const logged: string[] = [];
const stream = { write: (line: string) => void logged.push(line) };
const cast = await liveApp({ log: { level: "error", stream } });
afterAll(cast.close);

const fittingOf = (schema) =>
  fitting(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));

function framesFor(game: string, { id, prompts: [prompt] } = { id: "none", prompts: [] }) {
  const commands = fittingOf(findServerGame(game).commandSchema);
  const { type = "pass", seat, skill } = prompt ?? {};
  const command = JSON.parse(JSON.stringify({ type, seat, skill }));
  const sound = { type: "answer", id: "sound", prompt: id, command };
  const answers = fc.tuple(fc.uuid(), fc.oneof(commands, mutantsOf(command, commands)));
  const messages = fc.oneof(
    { arbitrary: answers.map(([id, command]) => ({ ...sound, id, command })), weight: 3 },
    mutantsOf(sound, fittingOf(toRoomSchema)),
  );
  return fc.oneof(
    { arbitrary: messages.map((message) => JSON.stringify(message)), weight: 8 },
    damaged(Buffer.from(JSON.stringify(sound))),
    fc.constant(
      JSON.stringify(sound).replace(
        '"command":',
        `"command":${"[".repeat(5_000)}${"]".repeat(5_000)},"more":`,
      ),
    ),
  );
}

const wishes = {
  werewolf: {},
  sanguosha: {
    people: 4,
    plan: { game: "sanguosha", setUp: { type: "set-up", seats: 4, options: {} } },
  },
};

test.each(Object.keys(wishes))(
  "a room of %s answers each spoilt message, and stores none that it refuses",
  { timeout },
  async (game) => {
    const room = await openRoom(cast, { ...wishes[game], settings: { standIns: false } });
    const codes = new Set<string>();
    for (let round = 0; round < 3 * effort; round++) {
      if (!room.spectator.turn) {
        await cast.judge.post(`${room.path}/matches`, {});
        await room.spectator.sees(() => room.spectator.turn);
      }
      await room.settle();
      const seat = Math.max(
        1,
        room.phones.findIndex((phone) => phone?.offers.length > 0),
      );
      const phone = await room.connect({ key: room.keys[seat] });
      const frames = framesFor(game, phone.turn?.askings[0]);
      const replies = () => phone.frames.filter((frame) => /^{"type":"(ack|refused)"/.test(frame));
      let stored = await digestOf(cast.db);
      for (const frame of fc.sample(frames, {
        seed: seed * 1_000 + round,
        numRuns: floodLimits.idle / 2,
      })) {
        const count = replies().length;
        phone.socket.send(frame);
        await phone.sees(() => replies().length > count);
        const { code } = JSON.parse(replies().at(-1));
        const before = stored;
        stored = await digestOf(cast.db);
        expect(logged, String(frame)).toEqual([]);
        if (code) expect(stored, String(frame)).toEqual(before);
        codes.add(code);
      }
      phone.socket.terminate();
      await room.settle();
      if (room.spectator.turn?.pause) await room.control({ type: "resume" });
      if (room.spectator.turn) await room.runOut();
    }
    expect([...codes]).toEqual(expect.arrayContaining(["bad-json", "wrong-type"]));
    expect(logged).toEqual([]);
  },
);

test("bytes that are no frame close either socket, and nothing else", { timeout }, async () => {
  const { code } = await openRoom(cast, { people: 0 });
  const match = await addMatch(
    cast.db,
    cast.club,
    played(cast.judge.account, friday.commands.slice(0, 5)),
  );
  const before = await digestOf(cast.db);
  const junk = fc.uint8Array({ minLength: 16, maxLength: 64 });
  for (const path of [`/rooms/${code}`, `/clubs/moon/matches/${match}`]) {
    for (const bytes of fc.sample(junk, { seed, numRuns: 10 * effort })) {
      const line = await openSocket(`ws://${cast.host}/api${path}/socket`, {
        headers: cast.judge.headers,
      });
      await line.until(() => true);
      line.socket._socket.end(bytes);
      await line.closed;
    }
  }
  expect(await digestOf(cast.db)).toEqual(before);
  expect(logged).toEqual([]);
});

test("a flood of pings is cut off", async () => {
  const { spectator } = await openRoom(cast, { people: 0 });
  // Twice over, in case a heartbeat starts the count again.
  for (let count = 0; count <= 2 * connectionLimits.pingsInBeat; count++) spectator.socket.ping();
  expect(await spectator.closed).toBe(1006);
});
