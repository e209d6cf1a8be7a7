import { expect } from "vitest";
import { callerOf } from "../support/app.ts";
import { act, ballot, type LiveApp, liveApp, openRoom } from "../support/room.ts";
import { cardsOf } from "../support/werewolf.ts";

type Night = Record<string, object | undefined>;
type Room = Awaited<ReturnType<typeof openRoom>>;

/** A night gives, for each role, the answer of its first holder. */
export const usual = {
  cards: "WW VV seer witch hunter guard idiot",
  firstNight: { werewolf: act("knife", 3), seer: act("check", 1) } as Night,
  exiled: null as number | null,
  secondNight: { werewolf: act("knife", 8) } as Night,
  openBallot: ballot(1, 5),
  whisper: "",
  /** A seat whose phone drops off and comes back during the first night. */
  sleeper: 0,
};

type World = typeof usual;

/** What a viewer can ask for: over HTTP, and on a socket that has just connected. */
async function askEverything(cast: LiveApp, room: Room, match: string, key?: string) {
  const caller = callerOf(cast.app, key ? { "x-fupan-key": key } : cast.owner.headers, "moon");
  const paths = ["/rooms", "/matches", `/matches/${match}`, `/matches/${match}/sheet`];
  const replies = await Promise.all(
    [`/api/rooms/${room.code}`, "/statistics", ...paths].map((path) => caller.get(path)),
  );
  const again = await room.connect(key ? { key } : {});
  again.socket.close();
  return [...replies.map(({ statusCode, body }) => statusCode + body), ...again.frames];
}

async function sleepAndWake(cast: LiveApp, room: Room, seat: number) {
  const online = async () => {
    const present = cast.db.selectFrom("presence").select("who").where("left_at", "is", null);
    return (await present.execute()).length;
  };
  const all = await online();
  room.phones[seat].socket.close();
  await expect.poll(online).toBe(all - 1);
  room.phones[seat] = await room.connect({ key: room.keys[seat] });
  await expect.poll(online).toBe(all);
}

async function playNight(room: Room, world: World, night: Night, id: string) {
  const roles = cardsOf(world.cards).map(({ role }) => role);
  while (room.at.startsWith("call")) {
    const role = room.spectator.turn.scene.role;
    const holder = room.phones[roles.indexOf(role) + 1];
    if (night[role]) expect(await holder.answer(night[role], { id })).toBe("ack");
    await room.runOut();
  }
}

async function play(cast: LiveApp, room: Room, world: World, look: () => Promise<void>) {
  const { phones } = room;
  await room.runTo("call");
  if (world.whisper) {
    await phones[1].answer({ type: "whisper", seat: 1, words: { text: world.whisper } });
  }
  if (world.sleeper) await sleepAndWake(cast, room, world.sleeper);
  await playNight(room, world, world.firstNight, "night-1");
  await look();
  await room.runTo("vote");
  await phones[9].answer(ballot(9, world.exiled), { id: "day-1" });
  await room.runTo("call");
  await playNight(room, world, world.secondNight, "night-2");
  await room.runTo("vote");
  await phones[1].answer(world.openBallot, { id: "day-2" });
  // A refusal must tell nothing either.
  for (const phone of phones.slice(1)) await phone.answer(act("antidote", 8), { id: "probe" });
  await look();
}

/** All that each seat, and a spectator, is sent up to the second day's first ballot. */
export async function bytesOf(difference: Partial<World>, options = {}) {
  const world = { ...usual, ...difference };
  const cast = await liveApp({ ...options, visibility: "public" });
  try {
    const room = await openRoom(cast, { layout: usual.cards, settings: { standIns: false } });
    await room.settle();
    const viewers = room.phones.map((line, seat) => ({
      name: `${seat}`,
      line,
      key: room.keys[seat],
    }));
    viewers[0] = { name: "spectator", line: room.spectator, key: undefined };
    // In the lobby, people's comings and goings are told in no fixed grouping.
    const lobby = viewers.map(({ line }) => line.frames.length);
    const match = await room.start(world.cards);
    const asked = viewers.map((): string[] => []);
    await play(cast, room, world, async () => {
      for (const [index, { key }] of viewers.entries()) {
        asked[index].push(...(await askEverything(cast, room, match, key)));
      }
    });
    await room.settle();

    const unnamed = (bytes: string) => {
      return bytes.replaceAll(room.code, "CODE").replace(/[\da-f]{8}-[\da-f-]{27}/g, "ID");
    };
    return viewers.map(({ name, line }, index) => {
      const all = [...line.frames.slice(lobby[index]), ...asked[index]];
      return { name, bytes: all.filter((frame) => frame !== '{"type":"heartbeat"}').map(unnamed) };
    });
  } finally {
    await cast.close();
  }
}

type Bytes = Awaited<ReturnType<typeof bytesOf>>;

/** Those who can tell the two worlds apart. */
export function aware(one: Bytes, other: Bytes) {
  const differs = ({ bytes }, index) => bytes.join("\n") !== other[index].bytes.join("\n");
  return one.filter(differs).map(({ name }) => name);
}
