import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocket } from "ws";
import type { Database } from "../../db/connection.ts";
import { createClub } from "../../services/clubs/clubs.ts";
import { makeOwnerToken } from "../../services/clubs/tokens.ts";
import { seededDice } from "../../services/engine/dice.ts";
import { buildApp } from "../../services/server/app.ts";
import { ManualClock } from "../support/manual-clock.ts";

/** One thing that a program does. `anonymous` leaves out the owner's token. */
export type Action =
  | { method: string; path: string; body?: object; anonymous?: true }
  | { socket: string; path: string; anonymous?: true }
  | { socket: string; send: object }
  | { moveClockTo: number };

/** Frames that tell the present state. The server may skip one that is already out of date. */
const states = ["room", "turn", "header", "clock"];

/** What a socket was told, in a form that does not depend on how the frames were grouped. */
export function digestOf(frames) {
  const digest = {};
  for (const frame of frames) {
    const earlier = digest[frame.type];
    if (frame.type === "heartbeat") continue;
    if (states.includes(frame.type) || !earlier) digest[frame.type] = frame;
    else digest[frame.type] = joined(earlier, frame);
  }
  return digest;
}

function joined(earlier, later) {
  const all = { ...later, ...(earlier.fresh && { fresh: true }) };
  for (const list of ["items", "events"]) {
    if (later[list]) all[list] = [...earlier[list], ...later[list]];
  }
  for (const map of ["texts", "names"]) {
    if (later[map]) all[map] = { ...earlier[map], ...later[map] };
  }
  return all;
}

/** A listening server with the club `moon`, seeded dice and a still clock, and a program before it. */
export async function startClient({ db, notifier, snapshot }: Database) {
  const clock = new ManualClock();
  const app = await buildApp({ db, notifier, snapshot, runtime: { clock, dice: seededDice(1) } });
  await app.listen({ host: "127.0.0.1", port: 0 });
  const host = `127.0.0.1:${(app.server.address() as AddressInfo).port}`;
  const owner = { id: randomUUID(), username: "olive", name: "Olive", password_hash: "none" };
  await db.insertInto("accounts").values(owner).execute();
  const club = await createClub(db, owner.id, { slug: "moon", name: "月", visibility: "public" });
  const token = { authorization: `Bearer ${await makeOwnerToken(db, club.id)}` };

  const sockets = new Map<string, WebSocket>();
  let heard: Record<string, object[]> = {};

  async function request({ method, path, body, anonymous }) {
    const headers = {
      ...(!anonymous && token),
      ...(body && { "content-type": "application/json" }),
    };
    const reply = await fetch(`http://${host}${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    const [type] = (reply.headers.get("content-type") ?? "").split(";");
    const content = type === "application/json" ? await reply.json() : await reply.text();
    return { status: reply.status, type, body: content };
  }

  async function connect({ socket: name, path, anonymous }) {
    const socket = new WebSocket(`ws://${host}${path}`, { headers: anonymous ? {} : token });
    sockets.set(name, socket);
    socket.on("message", (frame) => {
      heard[name] = [...(heard[name] ?? []), JSON.parse(String(frame))];
    });
    await once(socket, "open");
  }

  return {
    /** Gives the reply, where there is one. */
    async perform(action: Action) {
      heard = {};
      if ("method" in action) return request(action);
      if ("moveClockTo" in action) clock.moveTo(action.moveClockTo);
      else if ("send" in action) sockets.get(action.socket).send(JSON.stringify(action.send));
      else await connect(action);
    },
    /** Each socket's frames since the last action began. */
    heard: () => heard,
    async close() {
      for (const socket of sockets.values()) socket.terminate();
      await app.close();
    },
  };
}
