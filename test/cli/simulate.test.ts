import { expect, onTestFinished, test } from "vitest";
import { fupan, startFupan } from "../support/cli.ts";
import { apiOf, database, serve } from "../support/servers.ts";

async function host() {
  const env = await database();
  const token = (await fupan(["token"], env)).stdout.trim();
  const server = await serve(env);
  const { url } = server;
  return {
    ...server,
    get: async (path: string) => (await apiOf(url, token)(`/clubs/club${path}`)).json(),
    simulate(matches: number, key = token, game = "werewolf") {
      const call = `simulate ${game} --players 6 --matches ${matches} --server ${url}/`;
      return startFupan([...call.split(" "), `--token=${key}`]);
    },
    verify: async () => JSON.parse((await fupan(["verify"], env)).stdout),
  };
}

async function underWay(server: Awaited<ReturnType<typeof host>>) {
  const listed = async () => (await server.get("/matches")).matches.length;
  const before = await listed();
  const run = server.simulate(100_000);
  onTestFinished(() => void run.child.kill("SIGKILL"));
  await expect.poll(listed, { timeout: 60_000 }).toBeGreaterThan(before + 4);
  return run;
}

test("bots play either game on a server, and leave no room open", async () => {
  const server = await host();
  const { code, stdout } = await server.simulate(3).ended;
  const line = JSON.parse(stdout);
  expect({ code, ...line }).toMatchObject({ code: 0, matches: 3, finished: 3 });
  expect(line.wins.wolves + line.wins.good).toBe(3);
  expect(line.acknowledged).toBeGreaterThan(50);
  expect(await server.get("/rooms")).toEqual({ rooms: [] });

  const cards = JSON.parse((await server.simulate(1, server.token, "sanguosha").ended).stdout);
  expect(cards).toMatchObject({ finished: 1, acknowledged: cards.commands });
  expect(Object.keys(cards.wins)).toEqual(["lord", "outlaw", "usurper", "draw"]);
  expect(await server.verify()).toMatchObject({ ok: true, matches: 4 });

  expect(await server.simulate(1, "wrong").ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("does not know this token"),
  });

  const interrupted = await underWay(server);
  interrupted.child.kill("SIGINT");
  expect(JSON.parse((await interrupted.ended).stdout)).toMatchObject({ matches: 100_000 });
  expect(await server.get("/rooms")).toEqual({ rooms: [] });
}, 120_000);

test.each(["SIGKILL", "SIGSTOP"] as const)(
  "after %s to the server, it prints its line, and all that was acknowledged is stored",
  async (signal) => {
    const server = await host();
    const run = await underWay(server);
    server.child.kill(signal);
    const { code, stdout, stderr } = await run.ended;
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringContaining("does not answer"),
    });
    await server.kill();

    const { acknowledged } = JSON.parse(stdout);
    const verified = await server.verify();
    expect(acknowledged).toBeGreaterThan(0);
    expect(verified.ok).toBe(true);
    expect(verified.commands).toBeGreaterThanOrEqual(acknowledged);
  },
  120_000,
);

test.each([
  ["--server", "http://127.0.0.1:4600"],
  ["--token", "t"],
  ["--players", "5"],
  ["--server", "here", "--token", "t"],
])("%s %s is a wrong call", async (...flags) => {
  const ended = await fupan(["simulate", "werewolf", "--matches", "1", ...flags]);
  expect(ended).toMatchObject({ code: 2, stdout: "" });
});

test("a board is named in either language, and a third side's wins are counted", async () => {
  const play = (...flags: string[]) => fupan(["simulate", "werewolf", "--matches", "8", ...flags]);
  const { finished, wins } = JSON.parse((await play("--board", "吹笛者")).stdout);
  expect(finished).toBe(8);
  expect(wins.other).toBeGreaterThan(0);
  expect(await play("--board", "pipers")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("masquerade"),
  });
  expect(await play("--board", "piper", "--players", "12")).toMatchObject({ code: 2, stdout: "" });
});
