import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { seededDice } from "../../../../services/engine/dice.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { submit } from "../../../../services/engine/history/submit.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { Outbox } from "../../../../web/features/judge/outbox/outbox.ts";
import { OutboxStore, outboxStoresIn } from "../../../../web/features/judge/outbox/store.ts";
import { sendBacklog } from "../../../../web/features/judge/outbox/use-backlog.ts";
import { board, standard, table } from "../../../games/werewolf/support/match.ts";
import { wholeMatch } from "../../../support/matches.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Longer than any pause between tries. */
const wait = () => vi.advanceTimersByTimeAsync(5_000);

/** Decides with the real rules, behind a line that can be cut. */
class Server {
  line = "up";
  halt = null;
  requests = 0;
  events;

  constructor(match) {
    const played = { game: werewolf, judge: { id: "judge" }, commands: match.commands };
    this.events = [...wholeMatch(played).events];
  }

  get record() {
    return foldRecord(werewolf, this.events);
  }

  /** The types of the commands after the set-up and the deal. */
  get played() {
    return this.events.slice(2).map(({ command }) => command.type);
  }

  store(submission) {
    if (!this.events.some(({ id }) => id === submission.id)) {
      const sender = { actor: { account: "judge" }, now: "", dice: seededDice(7) };
      const outcome = submit(werewolf, this.record, submission, sender);
      if (!outcome.ok) return { halt: { why: "refused", message: outcome.refusal.code } };
      this.events.push(outcome.event);
    }
    const after = this.events.findIndex(({ id }) => id === submission.id);
    return { update: { after, events: [this.events[after]], texts: {} } };
  }

  answer(work) {
    if (++this.requests > 500) throw new Error("The outbox is spinning.");
    if (this.line === "down") return "unreachable";
    const delivery = this.halt ? { halt: this.halt } : work();
    return this.line === "deaf" ? "unreachable" : delivery;
  }

  send = async (submission) => this.answer(() => this.store(submission));

  read = async (after) => {
    return this.answer(() => ({ update: { after, events: this.events.slice(after), texts: {} } }));
  };
}

class Storage {
  items = new Map();
  full = false;
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  key = (index) => [...this.items.keys()][index] ?? null;

  get length() {
    return this.items.size;
  }

  setItem(key, value) {
    if (this.full) throw new Error("QuotaExceededError");
    this.items.set(key, value);
  }
}

function device(server, storage = new Storage()) {
  const store = new OutboxStore(() => storage, "match", "moon");
  const outbox = new Outbox(
    werewolf,
    { events: [...server.events], texts: {}, names: {} },
    store,
    server,
  );
  outbox.wake();
  const tap = (...commands) => {
    for (const command of commands) {
      expect(outbox.enter(command, outbox.snapshot.record.promptId)).toBeNull();
    }
  };
  return { outbox, store, storage, tap };
}

const nightfall = { type: "nightfall" };
const pass = { type: "pass" };
const knife = (target) => ({ type: "act", skill: "knife", target });

test("a tap shows before the server has it, and leaves the device once it does", async () => {
  const server = new Server(table(standard));
  const { outbox, store, tap } = device(server);
  tap(nightfall, knife(5));
  expect(outbox.snapshot.record.state.stage).toEqual({ name: "call", role: "witch" });
  expect(store.unsent()).toHaveLength(2);
  await wait();
  expect(server.record.state).toEqual(outbox.snapshot.record.state);
  expect(store.unsent()).toEqual([]);
});

test("what the rules refuse is never queued", () => {
  const { outbox } = device(new Server(table(standard)));
  expect(outbox.enter(knife(5))?.code).toBe("not-now");
  expect(outbox.snapshot.localLog.unsent).toEqual([]);
});

test.each(["down", "deaf"])(
  "with the line %s, each step is stored once, in order",
  async (line) => {
    const server = new Server(table(standard));
    const { outbox, tap } = device(server);
    server.line = line;
    tap(nightfall, knife(5), { type: "undo" }, knife(6));
    await wait();
    expect(outbox.snapshot.offline).toBe(true);
    expect(outbox.snapshot.localLog.unsent).toHaveLength(4);
    server.line = "up";
    await wait();
    expect(server.played).toEqual(["nightfall", "act", "undo", "act"]);
    expect(outbox.snapshot).toMatchObject({ offline: false, localLog: { unsent: [] } });
  },
);

test("a reload takes up the queue, less what had got through", async () => {
  const server = new Server(table(standard));
  const cutOff = { events: server.events, send: () => new Promise(() => {}) };
  const { store, storage, tap } = device(cutOff);
  tap(nightfall, knife(5), pass);
  server.store(store.unsent()[0].submission);

  const { outbox } = device(server, storage);
  expect(outbox.snapshot.record.state.stage).toEqual({ name: "call", role: "seer" });
  await wait();
  expect(server.played).toEqual(["nightfall", "act", "pass"]);
  expect(store.unsent()).toEqual([]);
});

test("steps that another device overtook are given up only when the judge says so", async () => {
  const server = new Server(table(standard).do(nightfall));
  const { outbox, store, tap } = device(server);
  server.line = "down";
  tap(knife(5), pass);
  outbox.enter({ type: "classify", kind: "void" });
  server.store({ id: "elsewhere", command: knife(6) });
  server.line = "up";
  await wait();

  const { halt, localLog } = outbox.snapshot;
  expect(halt).toEqual({ why: "refused", message: "stale-prompt" });
  expect(store.unsent()).toHaveLength(3);
  const lost = localLog.lostWithHead().map(({ submission }) => submission);
  expect(lost.map(({ command }) => command)).toEqual([knife(5), pass]);
  expect(localLog.asEntered().get(lost[0].id).state.acts).toMatchObject([{ target: 5 }]);

  outbox.discard();
  await wait();
  expect(server.played).toEqual(["nightfall", "act", "classify"]);
  expect(outbox.snapshot.record.state.acts).toMatchObject([{ target: 6 }]);
});

test("a judge who is replaced keeps the unsent steps, but not the log", async () => {
  const server = new Server(table(standard));
  const { outbox, store, tap } = device(server);
  tap(nightfall);
  await wait();
  expect(store.log().events).toHaveLength(3);
  server.halt = { why: "taken-over" };
  tap(knife(5));
  await wait();
  expect(outbox.snapshot.halt).toEqual({ why: "taken-over" });
  expect(store.log()).toBeNull();
  expect(store.unsent()).toHaveLength(1);
});

test("the deal is not guessed: the console waits for the server's dice", async () => {
  const server = new Server(board(standard));
  const { outbox, tap } = device(server);
  tap({ type: "deal" });
  expect(outbox.snapshot.waiting).toBe(true);
  expect(outbox.snapshot.record.state.roles).toEqual({});
  await wait();
  expect(outbox.snapshot.waiting).toBe(false);
  expect(outbox.snapshot.record.state.roles).toEqual(server.record.state.roles);
});

test("a gap in what the socket brings is filled", async () => {
  const server = new Server(table(standard));
  const { outbox } = device(server);
  server.store({ id: "missed", command: nightfall });
  outbox.receive(server.store({ id: "heard", command: knife(5) }).update);
  await wait();
  expect(outbox.snapshot.localLog.events).toEqual(server.events);
});

test("a server put back to a backup is followed, not fought", async () => {
  const server = new Server(table(standard).do(nightfall, knife(5)));
  const { outbox } = device(server);
  server.events.splice(2);
  outbox.enter({ type: "classify", kind: "void" });
  await wait();
  expect(outbox.snapshot.localLog).toMatchObject({ events: server.events, unsent: [] });
});

test("a device that can store nothing says so until all is sent", async () => {
  const server = new Server(table(standard));
  const { outbox, storage, tap } = device(server);
  storage.full = true;
  tap(nightfall);
  expect(outbox.snapshot.unstored).toBe(true);
  await wait();
  expect(outbox.snapshot.unstored).toBe(false);
  expect(server.played).toEqual(["nightfall"]);
});

test("damaged storage is passed over", () => {
  const { store, storage } = device(new Server(table(standard)));
  storage.setItem("fupan.unsent.match.a", "{half");
  storage.setItem("fupan.unsent.match.b", "{}");
  storage.setItem("fupan.log", "[");
  expect([store.unsent(), store.log()]).toEqual([[], null]);
});

/** A device whose console was closed, with no network, on these commands. */
function abandoned(server, ...commands) {
  const cutOff = new Server(table(standard));
  cutOff.line = "down";
  const { store, storage, outbox, tap } = device(cutOff);
  store.keepLog("werewolf", outbox.snapshot.localLog);
  tap(...commands);
  const [found] = outboxStoresIn(() => storage);
  return { found, storage, send: () => sendBacklog(found, server) };
}

test("another page sends what a console left, once and in order, and keeps its log up", async () => {
  const server = new Server(table(standard));
  const { found, storage, send } = abandoned(server, nightfall, knife(5));
  expect([found.club, found.match]).toEqual(["moon", "match"]);
  server.line = "deaf";
  expect([await send(), found.unsent().length]).toEqual(["unreachable", 2]);
  server.line = "up";
  expect(await send()).toBeNull();
  expect(server.played).toEqual(["nightfall", "act"]);
  expect(found.log().events).toEqual(server.events);
  expect(outboxStoresIn(() => storage)).toEqual([]);
});

test("another page gives up nothing that is refused", async () => {
  const server = new Server(table(standard));
  const { found, send } = abandoned(server, nightfall, knife(5));
  server.store({ id: "elsewhere", command: nightfall });
  expect(await send()).toEqual({ why: "refused", message: "stale-prompt" });
  expect([found.unsent().length, server.played]).toEqual([2, ["nightfall"]]);
});
