import { applyFeedItem } from "../../services/engine/history/feed.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { openSocket } from "./sockets.ts";

let sent = 0;

/** A socket in a room, and what it has been told. `query` is that of the socket's address. */
export async function openPhone(host: string, code: string, query = {}, headers = {}) {
  const address = `ws://${host}/api/rooms/${code}/socket?${new URLSearchParams(query)}`;
  const line = await openSocket(address, { headers });
  line.socket.setMaxListeners(100);
  const all = (type: string) => line.messages().filter((message) => message.type === type);
  const phone = {
    ...line,
    all,
    get room() {
      return all("room").at(-1)?.room;
    },
    get turn() {
      return all("turn").at(-1)?.turn;
    },
    /** The types of its own prompts. */
    get offers() {
      return phone.turn?.askings[0]?.prompts.map(({ type }) => type) ?? [];
    },
    get facts() {
      const fold = (sights, { fresh, items }) => items.reduce(applyFeedItem, fresh ? [] : sights);
      return all("feed").reduce(fold, []).flat();
    },
    get knowledge() {
      return phone.facts.reduce(werewolf.observe, werewolf.initialState);
    },
    /** Waits until this holds of what has come so far. */
    async sees(holds: () => unknown) {
      let asked = 0;
      let held = false;
      await line.until(() => {
        if (asked < line.frames.length) held = Boolean(holds());
        asked = line.frames.length;
        return held;
      });
    },
    /** Gives `ack`, or the refusal's code. */
    async send(message) {
      const id = message.id ?? `m${++sent}`;
      const replies = () => line.messages().filter((reply) => reply.id === id);
      const before = replies().length;
      line.socket.send(JSON.stringify({ ...message, id }));
      await phone.sees(() => replies().length > before);
      return replies().at(-1).code ?? "ack";
    },
    /** Answers its present prompt, or as the judge, that of `more.seat`. */
    answer(command, more: { seat?: number; id?: string; prompt?: string } = {}) {
      const asking = phone.turn?.askings.find(({ seat }) => seat === (more.seat ?? seat));
      return phone.send({ type: "answer", prompt: asking?.id ?? "none", command, ...more });
    },
    /** Once this ends, all that the server had sent before it has come. */
    async drain() {
      const pong = new Promise((resolve) => line.socket.once("pong", resolve));
      line.socket.ping();
      await Promise.race([pong, line.closed]);
    },
  };
  await phone.sees(() => all("turn").length > 0).catch(() => {});
  return phone;
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;
