import { expect } from "vitest";
import { listenTo } from "../../../rooms/paired-worlds.ts";
import { act, ballot, type LiveApp, liveApp, openRoom, type Room } from "../../../support/room.ts";
import { cardsOf } from "../support/match.ts";

type Night = Record<string, object | undefined>;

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
    const listening = await listenTo(cast, room);
    const match = await room.start(world.cards);
    await play(cast, room, world, () => listening.ask(match));
    return await listening.bytes();
  } finally {
    await cast.close();
  }
}
