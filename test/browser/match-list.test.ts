import { afterAll, expect, test } from "vitest";
import { sidewaysOverflow, testSite } from "../support/browser.ts";
import { played } from "../support/friday.ts";
import { addMatch } from "../support/matches.ts";
import { atStep } from "../support/replay.ts";
import { guarded, reason, standard, table } from "../support/werewolf.ts";

const site = await testSite();
afterAll(site.close);

function add(home, title, playedOn, { layout = standard, winner = "good", ...more } = {}) {
  const night = table(layout).night();
  const { commands } = winner ? night.do({ type: "call-result", winner, reason }) : night;
  const match = { ...played(home.judge.account, commands), title, playedOn, ...more };
  return addMatch(site.db, home.club, match);
}

await add(site, "Spring final", "2026-03-06", { players: ["小林", "Ada"] });
await add(site, "Guard night", "2026-02-01", { layout: guarded, winner: "wolves" });
await add(site, "100% fun", "2026-01-10", { kind: "friendly", players: ["Ada"] });
await add(site, "Unfinished", "2025-12-24", { winner: null, players: [] });

const rows = (page) => page.locator("main li");
const titles = (page) => rows(page).locator("a:first-child").allInnerTexts();
const listed = (page) => expect.poll(() => titles(page), { timeout: 20_000 });
const everyMatch = ["Unfinished", "Spring final", "Guard night", "100% fun"];

test("the search finds titles and players, and lives in the address", async () => {
  const page = await site.open("/c/moon", { as: site.member });
  await listed(page).toEqual(everyMatch);
  await page.getByRole("searchbox").fill("ada");
  await listed(page).toEqual(["Spring final", "100% fun"]);
  await page.getByRole("searchbox").fill("%");
  await listed(page).toEqual(["100% fun"]);
  await page.reload();
  await listed(page).toEqual(["100% fun"]);

  await page.getByRole("searchbox").fill("nobody");
  await page.getByRole("button", { name: "Show all matches" }).click();
  await listed(page).toEqual(everyMatch);
  expect(await page.getByRole("searchbox").inputValue()).toBe("");
});

test("each filter narrows the list", async () => {
  const page = await site.open("/c/moon", { as: site.member });
  const choices = [
    ["Board", "Standard (guard)", ["Guard night"]],
    ["Player", "Ada", ["Spring final", "100% fun"]],
    ["Kind", "Friendly", ["100% fun"]],
    ["Status", "In play", ["Unfinished"]],
    ["Result", "Wolves win", ["Guard night"]],
  ];
  for (const [name, label, found] of choices) {
    await page.getByLabel(name, { exact: true }).selectOption({ label });
    await listed(page).toEqual(found);
    await page.getByLabel(name, { exact: true }).selectOption("");
    await listed(page).toEqual(everyMatch);
  }
  await page.getByLabel("From", { exact: true }).fill("2026-01-10");
  await page.getByLabel("Until", { exact: true }).fill("2026-02-01");
  await listed(page).toEqual(["Guard night", "100% fun"]);
});

test("on a phone the filters fold away, and a chip takes one off", async () => {
  const page = await site.open("/c/moon", { as: site.member, device: "phone", language: "zh" });
  await page.getByRole("button", { name: "筛选", exact: true }).click();
  await page.getByLabel("玩家", { exact: true }).selectOption({ label: "Ada" });
  await rows(page).filter({ hasText: "Spring final" }).getByText("2号 · 狼人").waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);
  await page.getByRole("button", { name: "取消筛选：Ada" }).click();
  await listed(page).toEqual(everyMatch);
});

test("a bad filter in the address says so", async () => {
  const page = await site.open("/c/moon?from=soon", { as: site.member, language: "zh" });
  await page.getByText("网址里的筛选条件有误").waitFor();
});

test("with results hidden, a match opens unspoiled, and the choice is remembered", async () => {
  const page = await site.open("/c/moon", { as: site.member });
  await rows(page).getByText("Wolves win").waitFor();
  await page.getByRole("button", { name: "Hide results" }).click();
  await page.reload();
  await listed(page).toEqual(everyMatch);
  expect((await rows(page).allInnerTexts()).slice(1).join()).not.toMatch(/win|round/);

  await page.getByRole("link", { name: "Guard night" }).click();
  await atStep(page, 0);
  await page.getByRole("button", { name: "Unspoiled", pressed: true }).waitFor();
  await page.goBack();
  await listed(page).toEqual(everyMatch);
});

test("a long list has pages", async () => {
  for (let day = 10; day <= 30; day++) await add(site.other, `Day ${day}`, `2026-01-${day}`);
  const page = await site.open("/c/other", { as: site.other.member });
  await page.getByText("21 matches").waitFor();
  expect(await titles(page)).toHaveLength(20);
  await page.getByRole("navigation", { name: "Pages" }).getByRole("button").last().click();
  await listed(page).toEqual(["Day 10"]);
});
