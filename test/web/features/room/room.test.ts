import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseCode } from "../../../../web/features/room/address.ts";
import { doubleTap } from "../../../../web/features/room/connection/answer-queue.ts";
import { RoomConnection } from "../../../../web/features/room/connection/room-connection.ts";
import { waits } from "../../../../web/features/room/connection/room-socket.ts";

let sockets: FakeSocket[] = [];

class FakeSocket {
  static OPEN = 1;
  readyState = 1;
  sent = [];
  onmessage = null;
  onclose = null;

  constructor(readonly url: string) {
    sockets.push(this);
  }
  send(frame: string) {
    this.sent.push(JSON.parse(frame));
  }
  close() {
    this.readyState = 3;
  }
  say(message: object) {
    this.onmessage({ data: JSON.stringify(message) });
  }
  ask(n: number, id: string, { pause = null, seats = [3] } = {}) {
    const askings = seats.map((seat) => ({ seat, id, prompts: [] }));
    this.say({ type: "turn", turn: { n, pause, askings }, now: new Date().toISOString() });
  }
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function seated() {
  const connection = new RoomConnection("http://club.test", {
    code: "12345678",
    as: "seat",
    key: "k",
  });
  const socket = connection.open();
  const items = [{ n: 1, retracts: 0, sights: [[{ type: "dealt" }]] }];
  sockets[0].say({ type: "feed", match: "m", fresh: true, items, texts: {}, cursor: "1.3.1" });
  sockets[0].ask(1, "a");
  return { connection, socket };
}

function reconnect(code = 1006) {
  sockets.at(-1).onclose({ code });
  vi.advanceTimersByTime(waits.first);
  return sockets.at(-1);
}

test("a code is read spaced, in full-width digits or out of its link", () => {
  const typed = [" 1234 5678", "１２３４－５６７８", "http://10.0.0.2:3000/room?code=12345678#k9"];
  expect(typed.map(parseCode)).toEqual(["12345678", "12345678", "12345678"]);
});

test("a seat's answers go one at a time, each under the prompt that the last one left", () => {
  const { connection } = seated();
  const [socket] = sockets;
  connection.answer(3, { type: "speak" });
  connection.answer(3, { type: "pass" });
  socket.say({ type: "ack", id: socket.sent[0].id });
  expect(socket.sent).toHaveLength(1);
  socket.ask(1, "b");
  expect(socket.sent.map(({ prompt, command }) => prompt + command.type)).toEqual([
    "aspeak",
    "bpass",
  ]);
});

test("a double tap acts once, even if the first was confirmed between the two", () => {
  const { connection } = seated();
  const [socket] = sockets;
  connection.answer(3, { type: "claim" });
  socket.ask(1, "b");
  socket.say({ type: "ack", id: socket.sent[0].id });
  connection.answer(3, { type: "claim" });
  expect(socket.sent).toHaveLength(1);
  vi.advanceTimersByTime(doubleTap);
  connection.answer(3, { type: "claim" });
  expect(socket.sent).toHaveLength(2);
});

test("an answer given offline is never sent for a later question", async () => {
  const { connection } = seated();
  const socket = reconnect();
  expect(new URL(socket.url).searchParams.get("after")).toBe("1.3.1");
  const stored = connection.answer(3, { type: "vote" });
  socket.ask(2, "b");
  expect([await stored, socket.sent]).toEqual([false, []]);
  expect(connection.snapshot.refusal.en).toBe("The match has moved on since that was asked.");
});

test.each(["no-database", "paused"])("an answer refused with %s is sent again later", (code) => {
  const { connection } = seated();
  connection.answer(3, { type: "vote" });
  const [first] = sockets[0].sent.splice(0);
  sockets[0].say({ type: "refused", id: first.id, code });
  vi.advanceTimersByTime(waits.first);
  const socket = sockets.at(-1);
  socket.ask(1, "a", { pause: "deserted" });
  expect(socket.sent).toEqual([]);
  socket.ask(1, "a");
  expect(socket.sent).toEqual([first]);
});

test("a judge's answers for a full table do not flood the server", () => {
  const { connection } = seated();
  const [socket] = sockets;
  const seats = Array.from({ length: 18 }, (_, index) => index + 1);
  socket.ask(1, "a", { seats });
  for (const seat of seats) connection.answer(seat, { type: "pass" });
  expect(socket.sent).toHaveLength(8);
  for (const { id } of socket.sent) socket.say({ type: "ack", id });
  expect(socket.sent.map(({ seat }) => seat)).toEqual(seats);
});

test("on waking, a socket that answers a ping is kept, and a silent one is replaced", () => {
  const { connection, socket } = seated();
  socket.test();
  sockets[0].say({ type: "heartbeat" });
  vi.advanceTimersByTime(waits.echo + waits.first);
  expect([sockets.length, sockets[0].sent]).toEqual([1, [{ type: "ping" }]]);
  socket.test();
  vi.advanceTimersByTime(waits.echo + waits.first);
  expect([sockets.length, connection.snapshot.socketState]).toEqual([2, "reconnecting"]);
});

test.each([4403, 4404])("after the close code %i it does not come back", (code) => {
  const { socket } = seated();
  reconnect(code);
  socket.test();
  vi.advanceTimersByTime(waits.silence);
  expect(sockets).toHaveLength(1);
});
