import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import QRCode from "qrcode";
import { describe, expect, onTestFinished, test } from "vitest";
import { lanAddresses } from "../../services/cli/listen.ts";
import { examplePath } from "../games/werewolf/support/sheets.ts";
import { fupan, startFupan } from "../support/cli.ts";
import { databaseKinds, defaultKind, emptyDatabase } from "../support/database.ts";
import { apiOf, database, serve } from "../support/servers.ts";

const board = [
  { role: "werewolf", count: 2 },
  { role: "villager", count: 3 },
  { role: "seer", count: 1 },
];
const open = {
  type: "open",
  setUp: { type: "set-up", board, rules: {} },
  title: null,
  playedOn: null,
  kind: "official",
  players: [],
};
const retitle = (id: string) => ({
  id,
  command: { type: "describe", title: { text: id }, playedOn: null },
});

async function openMatch(api: ReturnType<typeof apiOf>) {
  const id = crypto.randomUUID();
  const submissions = [open, { type: "deal" }].map((command) => ({ id: command.type, command }));
  expect((await api("/clubs/club/matches", { id, game: "werewolf", submissions })).status).toBe(
    201,
  );
  return `/clubs/club/matches/${id}`;
}

describe.each(databaseKinds)("on %s", (kind) => {
  test("what a server acknowledged outlives its being killed, and commands work beside it", async () => {
    const env = await database(kind);
    const first = await serve(env);
    expect([first.url, first.lan]).toEqual([
      expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/),
      [],
    ]);
    const printed = await fupan(["token"], env);
    expect(printed).toMatchObject({ code: 0, stdout: expect.stringMatching(/^fupan_[\w-]+\n$/) });
    let api = apiOf(first.url, printed.stdout.trim());
    const match = await openMatch(api);
    const before = await (await api(match)).json();

    const [, secret] = first.ownerLink.split("#");
    const account = { username: "olive", name: "Olive", password: "correct horse" };
    expect(
      (
        await apiOf(first.url)("/links/owner", {
          secret,
          account,
          club: { slug: "club", name: "Club" },
        })
      ).status,
    ).toBe(204);

    const acknowledged: string[] = [];
    const burst = Array.from({ length: 40 }, async (_, index) => {
      if ((await api(`${match}/commands`, retitle(`t${index}`))).ok) acknowledged.push(`t${index}`);
      if (acknowledged.length >= 10) first.child.kill("SIGKILL");
    });
    await Promise.allSettled(burst);
    expect((await first.ended).code).toBeNull();

    const second = await serve(env);
    expect(second.ownerLink).toBeNull();
    api = apiOf(second.url, printed.stdout.trim());
    const { events } = await (await api(match)).json();
    expect(events.slice(0, 2)).toEqual(before.events);
    expect(events.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
    expect(await fupan(["rebuild", "--json"], env)).toMatchObject({
      code: 0,
      stdout: '{"matches":1,"damaged":[]}\n',
    });

    if (kind === "embedded") {
      const rival = await fupan(["serve", "--port", "0"], env);
      expect(rival).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(`in use by another Fupan (process ${second.child.pid})`),
      });
    }
    second.child.kill("SIGTERM");
    expect((await second.ended).code).toBe(0);
  });
});

test.runIf(defaultKind === "postgres")(
  "two servers on one database decide racing commands in turn",
  async () => {
    const { env, drop } = await emptyDatabase();
    onTestFinished(drop);
    const [one, two, { stdout }] = await Promise.all([
      serve(env),
      serve(env),
      fupan(["token"], env),
    ]);
    const apis = [one, two].map(({ url }) => apiOf(url, stdout.trim()));
    const match = await openMatch(apis[0]);
    // Each command goes to both.
    const ids = Array.from({ length: 20 }, (_, index) => `t${index}`);
    const replies = await Promise.all(
      apis.map((api, index) =>
        Promise.all(
          (index ? ids.toReversed() : ids).map(async (id) =>
            (await api(`${match}/commands`, retitle(id))).json(),
          ),
        ),
      ),
    );
    expect(replies[0]).toEqual(replies[1].toReversed());
    expect(replies[0].map(({ sequence }) => sequence).sort((a, b) => a - b)).toEqual(
      ids.map((_, index) => index + 3),
    );
  },
);

describe("what keeps it from starting is said plainly", () => {
  async function ownPort() {
    const server = createServer((socket) => socket.resetAndDestroy()).listen(0, "127.0.0.1");
    await once(server, "listening");
    return { server, port: (server.address() as AddressInfo).port };
  }

  test("a port in use", async () => {
    const { server, port } = await ownPort();
    onTestFinished(() => void server.close());
    const ended = await fupan(["serve", "--port", `${port}`, "--lang", "zh"], await database());
    expect(ended).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(`端口 ${port} 已被别的程序占用`),
    });
  });

  test("a database that is not running, without its password", async () => {
    const { server, port } = await ownPort();
    await once(server.close(), "close");
    const { code, stderr } = await fupan(["serve"], {
      DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${port}/club`,
    });
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining(`Cannot connect to PostgreSQL at 127.0.0.1:${port}/club`),
    ]);
    expect(stderr).not.toContain("hunter2");
  });

  test.each([
    [["--port", "http"], {}, 2, "from 0 to 65535"],
    [[], { FUPAN_TRUST_PROXY: "everyone" }, 2, "FUPAN_TRUST_PROXY must list"],
    [[], { DATABASE_URL: "club.db" }, 1, "DATABASE_URL must look like"],
    [["--data", "package.json"], {}, 1, "Cannot keep a database in"],
  ])("%j %j", async (flags, env, code, words) => {
    expect(await fupan(["serve", ...flags], env)).toMatchObject({
      code,
      stderr: expect.stringContaining(words),
    });
  });
});

test("--demo shows a season to anyone, and leaves the real club empty for the first import", async () => {
  const env = await database();
  const { url, demo, ownerLink } = await serve(env, "--demo");
  expect(demo).toBe(`${url}/c/demo`);
  expect(ownerLink).toContain("/claim#");
  expect(await (await apiOf(url)("/clubs/demo/matches")).text()).toContain("Simulated week 20");
  expect((await (await apiOf(url)("/clubs/demo/statistics/games")).json()).games).toEqual([
    { game: "werewolf", matches: 80, withBots: 0 },
    { game: "sanguosha", matches: 30, withBots: 0 },
  ]);
  const { studies } = await (await apiOf(url)("/clubs/demo/studies")).json();
  expect(studies).toMatchObject([{ title: expect.stringContaining("simulated"), puzzleCount: 2 }]);

  const read = async (path: string) => (await apiOf(url)(`/clubs/demo${path}`)).json();
  const { faces, teams } = await read("/portraits");
  expect([Object.keys(faces).length, Object.keys(teams).length]).toEqual([7, 6]);
  const { days } = await read("/schedule");
  const [live] = (await read("/matches?status=running")).matches;
  const signs = days.map(({ playedOn }) => playedOn.localeCompare(live.playedOn));
  expect(signs).toEqual([-1, -1, -1, -1, 0, 1, 1]);
  const { matches } = await read("/matches?status=over&kind=official&game=werewolf");
  const { mvp } = (await read(`/matches/${matches[1].id}/awards`)).sheet.awards;
  expect(mvp.proposal.seats).toContain(mvp.choice.seat);
  const { stages } = await read(`/seasons/${days[0].fixture.seasonId}`);
  expect(stages[1]).toMatchObject({
    carryOver: { by: "rank" },
    lots: [{ among: 12, matchId: expect.any(String) }],
  });

  expect((await fupan(["import", examplePath], env)).code).toBe(0);
  expect(JSON.parse((await fupan(["stats", "--json"], env)).stdout).werewolf.matches).toBe(1);
});

test("it counts its work on a port apart, and when told to stop, serves on while it drains", async () => {
  const env = { ...(await database()), FUPAN_METRICS_PORT: "0", FUPAN_DRAIN_SECONDS: "60" };
  const [{ url, metrics, child }, { stdout }] = await Promise.all([
    serve(env),
    fupan(["token"], env),
  ]);
  const api = apiOf(url, stdout.trim());
  const match = await openMatch(api);
  expect((await fetch(`${url}/readyz`)).status).toBe(200);

  child.kill("SIGTERM");
  await expect.poll(async () => (await fetch(`${url}/readyz`)).status).toBe(503);
  expect((await api(`${match}/commands`, retitle("late"))).ok).toBe(true);

  const counted = await (await fetch(metrics)).text();
  expect(counted).toContain("\nfupan_events_total 1\n");
  expect(counted).toContain('route="/api/clubs/:club/matches",status="201"} 1\n');
  expect(counted).not.toContain(match.split("/").at(-1));
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
});

test("with --lan it prints each address that a phone can open, and a QR code of the first", async () => {
  const { child, output, ended } = startFupan(["serve", "--port", "0", "--lan"], await database());
  await once(child.stdout, "data");
  child.kill();
  await ended;
  const addresses = lanAddresses("0.0.0.0", Number(/:(\d+)\n/.exec(output.stdout)?.[1]));
  expect(output.stdout.match(/(?<=can open )\S+/g) ?? []).toEqual(addresses);
  for (const first of addresses.slice(0, 1)) {
    expect(output.stdout).toContain(
      await QRCode.toString(first, { type: "terminal", small: true }),
    );
  }
});
