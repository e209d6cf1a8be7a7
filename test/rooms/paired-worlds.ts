import { callerOf } from "../support/app.ts";
import type { LiveApp, Room } from "../support/room.ts";

// Two matches that differ only in what a viewer cannot know must send that viewer the same bytes.

/** What a viewer can ask for: over HTTP, and on a socket that has just connected. */
async function askEverything(cast: LiveApp, room: Room, match: string, key?: string) {
  const caller = callerOf(
    cast.app,
    key ? { "x-fupan-key": key } : cast.owner.headers,
    cast.club.slug,
  );
  const paths = ["/rooms", "/matches", `/matches/${match}`, `/matches/${match}/sheet`];
  const replies = await Promise.all(
    [`/api/rooms/${room.code}`, "/statistics", ...paths].map((path) => caller.get(path)),
  );
  const again = await room.connect(key ? { key } : {});
  again.socket.close();
  return [...replies.map(({ statusCode, body }) => statusCode + body), ...again.frames];
}

/** Notes all that each seat, and a spectator, is sent from now on. */
export async function listenTo(cast: LiveApp, room: Room) {
  await room.settle();
  // In the lobby, people's comings and goings are told in no fixed grouping.
  const viewers = [room.spectator, ...room.phones.slice(1)].map((line, seat) => {
    const name = seat === 0 ? "spectator" : `${seat}`;
    return { name, line, key: room.keys[seat], from: line.frames.length, asked: [] as string[] };
  });
  const unnamed = (bytes: string) => {
    return bytes.replaceAll(room.code, "CODE").replace(/[\da-f]{8}-[\da-f-]{27}/g, "ID");
  };
  return {
    async ask(match: string) {
      for (const { key, asked } of viewers)
        asked.push(...(await askEverything(cast, room, match, key)));
    },
    async bytes() {
      await room.settle();
      return viewers.map(({ name, line, from, asked }) => {
        const all = [...line.frames.slice(from), ...asked];
        return {
          name,
          bytes: all.filter((frame) => frame !== '{"type":"heartbeat"}').map(unnamed),
        };
      });
    },
  };
}

type Bytes = { name: string; bytes: string[] }[];

/** Those who can tell the two worlds apart. */
export function aware(one: Bytes, other: Bytes) {
  const differs = ({ bytes }, index) => bytes.join("\n") !== other[index].bytes.join("\n");
  return one.filter(differs).map(({ name }) => name);
}
