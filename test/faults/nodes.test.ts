import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { cardsOf } from "../games/werewolf/support/match.ts";
import { fupan } from "../support/cli.ts";
import { defaultKind } from "../support/database.ts";
import { openPhone } from "../support/phone.ts";
import { ballot, pass } from "../support/room.ts";
import { apiOf, database, serve } from "../support/servers.ts";

// Real processes and real clocks. Those that must not run out are ten minutes long.

const seats = [1, 2, 3, 4, 5, 6];
const setUp = { type: "set-up", board: cardsOf("WW VVVV"), rules: { sheriff: false } };
const settings = { standIns: false, clocks: { night: 1, skill: 1, speech: 600, vote: 600 } };

/** Six seats, shared out among the servers, at the first day's vote. */
async function atTheVote(env, servers) {
  const token = (await fupan(["token"], env)).stdout.trim();
  const post = async (path, body, { url } = servers[0]) =>
    (await apiOf(url, token)(path, body)).json();
  const { code } = await post("/clubs/club/rooms", { game: "werewolf", setUp, settings });
  const keys = [];
  const phones = [];
  const connect = async (seat, { url }) => {
    const after = phones[seat]?.all("feed").at(-1).cursor ?? "";
    return openPhone(new URL(url).host, code, { key: keys[seat], after });
  };
  for (const seat of seats) {
    const joined = await apiOf(servers[0].url)(`/rooms/${code}/seats`, { name: `P${seat}` });
    keys[seat] = (await joined.json()).key;
    phones[seat] = await connect(seat, servers[seat % servers.length]);
  }
  await phones[1].sees(() => phones[1].room.seats.every(({ online }) => online));
  const { match } = await post(`/clubs/club/rooms/${code}/matches`, {});

  const passUntilTheVote = async (phone) => {
    const isDue = () => phone.turn?.waitingFor.includes(phone.turn.askings[0]?.seat);
    for (;;) {
      await phone.sees(isDue);
      if (phone.offers.includes("vote")) return;
      await phone.answer(pass);
    }
  };
  await Promise.all(phones.slice(1).map(passUntilTheVote));
  return { match, phones, connect };
}

test("a server that is frozen, then killed, keeps the ballots and gives the time back", async () => {
  const env = await database();
  const first = await serve(env);
  const { phones, connect } = await atTheVote(env, [first]);
  const until = () => Date.parse(phones[1].turn.clock.until);
  const beforeFreeze = until();
  first.child.kill("SIGSTOP");
  const answered = phones[1].answer(ballot(1, 4));
  await sleep(2_000);
  first.child.kill("SIGCONT");
  expect(await answered).toBe("ack");
  await phones[1].sees(() => until() >= beforeFreeze + 2_000);

  const before = phones[1].turn;
  await first.kill();

  // Too short for the first to be taken for dead.
  await sleep(3_000);
  const second = await serve(env);
  for (const seat of seats) phones[seat] = await connect(seat, second);
  await phones[1].sees(() => !phones[1].turn.pause);
  const { clock } = phones[1].turn;
  expect(Date.parse(clock.until)).toBeGreaterThan(Date.parse(before.clock.until) + 3_000);
  expect({ ...phones[1].turn, clock: null }).toEqual({ ...before, clock: null });
  expect(phones[1].all("feed")).toMatchObject([{ fresh: false, items: [] }]);
});

test.runIf(defaultKind === "postgres")(
  "a table split across two servers plays on when one is killed mid-vote, and each clock fires once",
  async () => {
    const env = await database();
    const [survivor, victim] = [await serve(env), await serve(env)];
    const { match, phones, connect } = await atTheVote(env, [survivor, victim]);
    await phones[1].answer(ballot(1, 4));
    await phones[2].answer(ballot(2, 4));
    await phones[2].sees(() => phones[2].turn.waitingFor.length === 4);

    // This one may or may not be stored before its server dies.
    const unsure = {
      type: "answer",
      id: "unsure",
      prompt: phones[3].turn.askings[0].id,
      command: ballot(3, 4),
    };
    phones[3].socket.send(JSON.stringify(unsure));
    await victim.kill();
    await phones[2].sees(() => phones[2].turn.pause === "outage");
    await phones[2].sees(() => phones[2].room.seats[0].online === false);
    for (const seat of [1, 3, 5]) phones[seat] = await connect(seat, survivor);
    await phones[3].sees(() => !phones[3].turn.pause);
    expect(await phones[3].send(unsure)).toBe("ack");
    for (const seat of [4, 5, 6]) await phones[seat].answer(ballot(seat, null));
    await phones[2].sees(() => phones[2].knowledge.deaths.length > 0);
    const cast = phones[2].knowledge.votes[0].ballots.map(({ target }) => target);
    expect(cast).toEqual([4, 4, 4, null, null, null]);

    const sql = postgres(env.DATABASE_URL);
    onTestFinished(() => sql.end());
    const log =
      await sql`select actor_id, command->>'type' as type from events where match_id = ${match} order by sequence`;
    const byServer = log.filter(({ actor_id }) => actor_id === "server").map(({ type }) => type);
    const byClock = byServer.filter((type) => type !== "pause" && type !== "resume");
    const speeches = seats.map(() => "speak");
    expect(byClock.slice(0, 13)).toEqual([
      ...["deal", "nightfall", "pass", "dawn", "order", ...speeches, "close-speeches", "vote"],
    ]);
    expect(
      log.filter(({ actor_id, type }) => actor_id === "seat:3" && type === "hold"),
    ).toHaveLength(3);
    expect(survivor.output.stderr).not.toContain('"level":50');
  },
);
