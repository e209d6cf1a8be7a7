import { describe, expect, test } from "vitest";
import { movesPerWait } from "../../services/engine/live/answer.ts";
import { socketLimits } from "../../services/server/sockets/quotas.ts";
import { floodLimits } from "../../services/server/sockets/room-answers.ts";
import { openPhone } from "../support/phone.ts";
import { act, ballot, pass, playing } from "../support/room.ts";

const noSheriff = { rules: { sheriff: false } };
const whisper = (text: string) => ({ type: "whisper", seat: 1, words: { text } });
const itemsOf = (phone) => phone.all("feed").flatMap(({ items }) => items);

test("a phone that was away gets all that it missed, once each and in order", async () => {
  const { room, phones } = await playing(noSheriff);
  const stayed = await room.connect({ key: room.keys[2] });
  await room.runTo("call werewolf");
  const left = phones[2];
  left.socket.terminate();
  await phones[1].answer(whisper("刀3"));
  await phones[1].answer(act("knife", 3));
  await room.runTo("speech");

  const back = await room.connect({ key: room.keys[2], after: left.all("feed").at(-1).cursor });
  await stayed.drain();
  expect(back.all("feed")).toMatchObject([{ fresh: false }]);
  expect(Object.values(back.all("feed")[0].texts)).toEqual(["刀3"]);
  expect([...itemsOf(left), ...itemsOf(back)]).toEqual(itemsOf(stayed));
  expect(back.turn).toEqual(stayed.turn);
});

test.each(["1.1.999", "1.judge.1", "2.1.0", "1.1.-1", "1.1.", "rubbish"])(
  "a cursor that is not this seat's, %s, gives its feed from the start",
  async (after) => {
    const { room, phones } = await playing();
    const back = await room.connect({ key: room.keys[1], after });
    expect(back.all("feed")).toMatchObject([{ fresh: true, items: itemsOf(phones[1]) }]);
  },
);

test("a resend and a double tap each act once", async () => {
  const { room, phones } = await playing(noSheriff);
  await room.runTo("call werewolf");
  const prompt = phones[1].turn.askings[0].id;
  const tap = (id) => phones[1].answer(whisper("一次"), { id, prompt });
  expect(await Promise.all([tap("a"), tap("b")])).toEqual(["ack", "stale-prompt"]);
  await room.runTo("vote");
  expect(await tap("a")).toBe("ack");
  expect(await phones[1].answer(ballot(1, 2), { id: "a" })).toBe("command-id-taken");
  expect(await phones[2].answer(ballot(2, 1), { id: "a" })).toBe("ack");
  expect(phones[2].facts.filter(({ type }) => type === "whispered")).toHaveLength(1);
});

test("the table sees who is offline, by day", async () => {
  const { room, phones } = await playing();
  const offline = () => phones[1].room.seats.filter(({ online }) => online === false);
  phones[4].socket.terminate();
  await phones[1].sees(() => offline().length > 0);
  expect(offline()).toMatchObject([{ seat: 4, name: "P4" }]);
  await room.connect({ key: room.keys[4] });
  await phones[1].sees(() => offline().length === 0);
});

test("a key opens its own seat in its own room, and no other view", async () => {
  const { cast, room } = await playing();
  const { code } = (
    await cast.judge.post("/rooms", { game: "werewolf", setUp: room.setUp })
  ).json();
  const key = room.keys[1];
  const refused = [
    await openPhone(cast.host, code, { key }),
    await room.connect({ key: `${key}x` }),
    await room.connect({ key, as: "judge" }),
    await room.connect({ key, as: "caster" }),
    await room.connect({ as: "caster" }),
    // With no judge, not even the host gets the roles.
    await room.connect({ as: "judge" }, cast.judge.headers),
  ];
  for (const phone of refused) expect([await phone.closed, phone.frames]).toEqual([4403, []]);
  expect(await (await openPhone(cast.host, "00000000")).closed).toBe(4404);
});

test("another site's page cannot open a room's socket", async () => {
  const { room } = await playing();
  await expect(room.connect({}, { origin: "http://elsewhere.example" })).rejects.toThrow("403");
});

describe("one peer's ill manners do not harm the table", () => {
  async function afterwards(misbehave) {
    const { room, phones } = await playing();
    const rude = await room.connect({ key: room.keys[1] });
    const outcome = await misbehave(rude, room);
    await Promise.all(phones.slice(1).map((phone) => phone.answer(pass)));
    await room.reach("call werewolf");
    return outcome;
  }

  test("an oversized frame", async () => {
    const send = ({ socket, closed }) => socket.send("x".repeat(70_000)) ?? closed;
    expect(await afterwards(send)).toBe(1009);
  });

  test("a burst", async () => {
    const burst = ({ socket, closed }) => {
      const answer = JSON.stringify({ type: "answer", id: "a", prompt: "0", command: pass });
      for (let count = 0; count < 500; count++) socket.send(answer);
      return closed;
    };
    expect(await afterwards(burst)).toBe(4429);
  });

  test("a steady stream of rubbish", async () => {
    const stream = async (rude) => {
      for (let count = 0; count < floodLimits.idle; count++) {
        expect(await rude.send({ type: "shout" })).not.toBe("ack");
      }
      rude.socket.send("{");
      return [await rude.closed, rude.all("refused").at(-1).code];
    };
    expect(await afterwards(stream)).toEqual([4429, "bad-json"]);
  });

  test("too many devices", async () => {
    const crowd = async (_, room) => {
      const connect = () => room.connect({ key: room.keys[1] });
      for (let count = 2; count < socketLimits.seatDevices; count++) await connect();
      return (await connect()).closed;
    };
    expect(await afterwards(crowd)).toBe(4429);
  });

  test("a reader that has stopped", async () => {
    const { cast, room, phones } = await playing();
    const slow = await room.connect({ key: room.keys[1] });
    // Stands for the megabyte that would take a whole match to pile up.
    const serverEnd = [...cast.app.websocketServer.clients].at(-1);
    Object.defineProperty(serverEnd, "bufferedAmount", { value: 2 ** 21 });
    await Promise.all(phones.slice(1).map((phone) => phone.answer(pass)));
    await room.reach("call werewolf");
    expect(await slow.closed).toBe(1006);
  });
});

test("a seat that has used up its lines can still do what the turn needs", async () => {
  const { room, phones } = await playing(noSheriff);
  await room.runTo("call werewolf");
  for (let line = 0; line < movesPerWait; line++) await phones[1].answer(whisper(`${line}`));
  expect(await phones[1].answer(whisper("one more"))).toBe("too-many-moves");
  expect(await phones[1].answer(act("knife", 3))).toBe("ack");
});
