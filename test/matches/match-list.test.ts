import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { games } from "../../services/games/index.ts";
import { sanguosha } from "../../services/games/sanguosha/rules/game.ts";
import { storeMatches } from "../../services/matches/bulk-store.ts";
import { botLog } from "../games/sanguosha/support/bot-log.ts";
import { outcomeOf, type TestApp, testApp } from "../support/app.ts";
import { addMatch } from "../support/matches.ts";
import { accuse, opening, spyGame, spyMatch } from "../support/spy-game.ts";

let site: TestApp;
beforeAll(async () => {
  site = await testApp({ games: [spyGame, ...games] });
  const deal = { type: "deal", spy: 2 };
  const matches = [
    { title: "Undated", playedOn: null, commands: [deal, accuse(2)] },
    {
      title: "Early",
      playedOn: "2026-01-01",
      commands: [deal, accuse(1)],
      players: ["Keyholder", "小明"],
    },
    {
      title: "100% Final",
      playedOn: "2026-02-01",
      commands: [deal, accuse(2)],
      kind: "friendly" as const,
    },
    { title: "Running", playedOn: "2026-02-01", commands: [deal], players: ["Keyholder"] },
  ];
  for (const match of matches) {
    await addMatch(site.db, site.club, {
      ...match,
      game: spyGame.game,
      judge: site.owner.account,
      fingerprint: match.title,
    });
  }
});
afterAll(() => site.close());

const list = async (query: string) =>
  (await site.member.get(`/matches?${encodeURI(query)}`)).json();

test.each([
  ["", "Running, 100% Final, Early, Undated"],
  ["search=final", "100% Final"],
  ["search=%", "100% Final"],
  ["search=明", "Early"],
  ["search=ＫＥＹ&status=running", "Running"],
  ["from=2026-01-02", "Running, 100% Final"],
  ["to=2026-01-01", "Early"],
  ["kind=friendly", "100% Final"],
  ["winner=spy", "Early"],
  ["board=other", ""],
  ["board=one-spy&status=over&pageSize=2&page=2", "Undated"],
])("?%s lists %s", async (query, titles) => {
  expect((await list(query)).matches.map((match) => match.title).join(", ")).toBe(titles);
});

test("a listed match names its players, and their roles once it is over", async () => {
  const { matches, total } = await list(`player=${site.player.id}`);
  expect(total).toBe(2);
  expect(matches.map((match) => match.table[0])).toEqual([
    { seat: 1, player: site.player, role: null, side: null, won: null },
    { seat: 1, player: site.player, role: "town", side: "town", won: false },
  ]);
  expect(await list("page=9")).toEqual({ matches: [], total: 4, page: 9, pageSize: 20 });
});

test.each(["pageSize=101", "page=0", "from=yesterday", "player=Ann"])(
  "?%s is refused",
  async (query) => {
    const reply = await site.member.get(`/matches?${query}`);
    expect([outcomeOf(reply).slice(0, 3), reply.json().error.path]).toEqual([
      "400",
      query.split("=")[0],
    ]);
  },
);

test("the last table is the judge's own, or else the club's, and shows nobody's card", async () => {
  const tableOf = async (caller: TestApp["judge"]) =>
    (await caller.get("/matches/last-table")).json().table;
  expect(await tableOf(site.other.judge)).toBeNull();
  const [first, second] = [spyMatch(opening([site.player.id])), spyMatch(opening())];
  await site.judge.post("/matches", first);
  expect(await tableOf(site.owner)).toMatchObject({
    match: first.id,
    names: { [site.player.id]: "Keyholder" },
  });
  expect((await tableOf(site.owner)).setUp).toEqual([{ type: "deal" }]);
  await site.owner.post("/matches", second);
  expect((await tableOf(site.judge)).match).toBe(first.id);
});

test("the list and the last table can be those of one game", async () => {
  const commands = [{ type: "set-up", seats: 5, options: {}, physical: true }];
  const judge = site.other.judge;
  const cards = await addMatch(site.db, site.other.club, {
    game: sanguosha,
    judge: judge.account,
    commands,
  });
  const later = spyMatch(opening());
  await judge.post("/matches", later);
  const listed = async (game: string) => (await judge.get(`/matches?game=${game}`)).json().matches;
  const last = async (query: string) =>
    (await judge.get(`/matches/last-table${query}`)).json().table;

  expect(await listed("sanguosha")).toMatchObject([{ id: cards }]);
  expect(await listed("chess")).toEqual([]);
  expect((await last("")).match).toBe(later.id);
  expect((await last("?game=sanguosha")).match).toBe(cards);
  await storeMatches(site.db, site.other.club.id, [botLog(2, 1).whole]);
  expect((await last("?game=sanguosha")).match).toBe(cards);
  expect(await last("?game=chess")).toBeNull();
});

test("a long log is compressed for a reader who accepts that", async () => {
  const { whole } = botLog(10, 1);
  const [{ id }] = await storeMatches(site.db, site.other.club.id, [whole]);
  const { name, value } = site.other.judge.cookie;
  const reply = await site.app.inject({
    url: `/api/clubs/${site.other.club.slug}/matches/${id}`,
    headers: { cookie: `${name}=${value}`, "accept-encoding": "gzip" },
  });
  expect(JSON.parse(gunzipSync(reply.rawPayload).toString()).events).toEqual(whole.events);
});
