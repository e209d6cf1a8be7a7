import { afterAll, beforeAll, expect, test } from "vitest";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { standard, table } from "../games/werewolf/support/match.ts";
import { type TestApp, testApp } from "../support/app.ts";
import { addMatch } from "../support/matches.ts";

const small = "WW VV seer witch hunter";
const ids: Record<string, string> = {};
let site: TestApp;

beforeAll(async () => {
  site = await testApp();
  const add = async (title: string, layout: string, winner: string | null, more = {}) => {
    const call = { type: "call-result", winner, reason: { text: "Time is up" } };
    const commands = [...table(layout).commands, ...(winner ? [{ type: "nightfall" }, call] : [])];
    const played = { game: werewolf, judge: site.judge.account, title, commands };
    ids[title] = await addMatch(site.db, site.club, { ...played, ...more });
  };
  await add("Opener", standard, "good", { players: ["Keyholder"] });
  await add("Final", standard, "wolves", { kind: "friendly" });
  await add("Warm-up", small, "wolves", { players: ["小明"] });
  await add("Running", "WWW VVV seer witch guard", null);
});
afterAll(() => site.close());

const titlesIn = (body: string) => Object.keys(ids).filter((title) => body.includes(ids[title]));
const found = async (path: string) => titlesIn((await site.member.get(encodeURI(path))).body);

test.each([
  ["search=fin", ["Final"]],
  ["search=明", ["Warm-up"]],
  ["search=预女猎白", ["Opener", "Final"]],
  ["search=IDIOT&winner=good", ["Opener"]],
  ["kind=friendly", ["Final"]],
  ["winner=wolves&status=over", ["Final", "Warm-up"]],
])("the list and its export both hold, for ?%s, %j", async (query, titles) => {
  expect(await found(`/matches?${query}`)).toEqual(titles);
  expect(await found(`/tables/matches?format=csv&${query}`)).toEqual(titles);
});

test("the export follows the player, and tells nothing of a running match", async () => {
  expect(await found(`/tables/matches?format=csv&player=${site.player.id}`)).toEqual(["Opener"]);
  expect(await found("/tables/matches?format=csv&status=running")).toEqual([]);
});

test("every board that was played can be chosen, the most played first", async () => {
  const { boards } = (await site.member.get("/matches/boards")).json();
  const lists = await Promise.all(boards.map(({ board }) => found(`/matches?board=${board}`)));
  expect(lists[0]).toEqual(["Opener", "Final"]);
  expect(lists.flat().sort()).toEqual(Object.keys(ids).sort());
  expect(await found(`/tables/matches?format=csv&board=${boards[0].board}`)).toEqual(lists[0]);
});
