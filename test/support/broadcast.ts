import { randomUUID } from "node:crypto";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import type { TestApp, TestCaller } from "./app.ts";
import { names } from "./league.ts";
import { sixSeats } from "./match-day.ts";

/** Throws if it is refused. */
export async function sendAs(caller: TestCaller, method, path: string, body?: object) {
  const reply = await caller.send(method, path, body);
  if (reply.statusCode >= 400) throw new Error(`${method} ${path}: ${reply.body}`);
  return reply.body ? reply.json() : undefined;
}

export function sixPlayers({ db, club }: TestApp): Promise<string[]> {
  return Promise.all(names.map(async (name) => (await findOrCreatePlayer(db, club.id, name)).id));
}

/** Short ways for the club's judge to run a match. */
export function judging(site: TestApp, id: string) {
  const path = `/matches/${id}`;
  const status = () => sendAs(site.judge, "GET", `${path}/broadcast`);
  return {
    id,
    path,
    status,
    async play(...commands: object[]) {
      for (const command of commands) {
        await sendAs(site.judge, "POST", `${path}/commands`, { id: randomUUID(), command });
      }
    },
    async showRoles(on = true) {
      const broadcast = (await status()).broadcast.id;
      await sendAs(site.judge, "PUT", `${path}/broadcast/roles`, { broadcast, on });
    },
  };
}

/** A match of six with no sheriff, in no match day. */
export async function openMatch(site: TestApp) {
  const id = randomUUID();
  const players = (await sixPlayers(site)).map((player, index) => ({ seat: index + 1, player }));
  const setUp = { ...sixSeats, rules: { sheriff: false } };
  const command = { type: "open", setUp, title: null, playedOn: null, kind: "official", players };
  const submissions = [{ id: "open", command }];
  await sendAs(site.judge, "POST", "/matches", { id, game: "werewolf", submissions });
  return judging(site, id);
}

/** Makes the broadcast of a match or a table, 60 s late, and gives the address of its scene. */
export async function broadcastAt(path: string, maker: TestCaller): Promise<string> {
  await sendAs(maker, "PUT", `${path}/broadcast`, { delay: 60 });
  return `/api/broadcast?key=${(await sendAs(maker, "GET", `${path}/broadcast`)).broadcast.key}`;
}
