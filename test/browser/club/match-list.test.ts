import { afterAll, expect, test } from "vitest";
import { played } from "../../games/werewolf/support/friday.ts";
import { guarded, reason, standard, table } from "../../games/werewolf/support/match.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { atStep } from "../../support/replay.ts";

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
  const page = await site.open("/c/moon/matches", { as: site.member });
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
  const page = await site.open("/c/moon/matches", { as: site.member });
  await page.getByRole("button", { name: "Filters", exact: true }).click();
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

test("at the club's own address, filters set in quick succession all hold, and are exported", async () => {
  const page = await site.open("/c/moon?search=a", { as: site.member });
  await page.getByLabel("Player", { exact: true }).getByText("Ada").waitFor({ state: "attached" });
  const choices = { Player: "Ada", Kind: "Official", Status: "Finished", Result: "Good wins" };
  const shown = await page.evaluate(async (wanted) => {
    const labels = [];
    for (const [name, words] of Object.entries(wanted)) {
      const select = [...document.querySelectorAll("select")].find((each) => {
        return each.labels[0].textContent === name;
      });
      select.value = [...select.options].find(({ text }) => text === words).value;
      select.dispatchEvent(new Event("change", { bubbles: true }));
      await Promise.resolve();
      labels.push(select.selectedOptions[0].text);
      // One task later, while the router may still be rendering the choice before.
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
    return labels;
  }, choices);
  expect(shown).toEqual(Object.values(choices));
  await listed(page).toEqual(["Spring final"]);

  const namesIn = (address: string) => [...new URL(address).searchParams.keys()].sort();
  const all = ["kind", "player", "search", "status", "winner"];
  await expect.poll(() => namesIn(page.url())).toEqual(all);
  await page.getByRole("button", { name: "Export" }).click();
  const href = await page.getByRole("link", { name: /CSV/ }).evaluate((link) => link.href);
  expect(namesIn(href)).toEqual(["format", "language", ...all].sort());
});

test("on a phone the filters fold away, and a chip takes one off", async () => {
  const page = await site.open("/c/moon/matches", {
    as: site.member,
    device: "phone",
    language: "zh",
  });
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
  const page = await site.open("/c/moon/matches", { as: site.member });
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
  const page = await site.open("/c/other/matches", { as: site.other.member });
  await page.getByText("21 matches").waitFor();
  expect(await titles(page)).toHaveLength(20);
  await page.getByRole("navigation", { name: "Pages" }).getByRole("button").last().click();
  await listed(page).toEqual(["Day 10"]);
});

test("a voided match is no longer in play, and any member replays it with its roles", async () => {
  const id = await add(site, "Misdeal", "2026-04-01", { winner: null });
  const command = { type: "classify", kind: "void" };
  await site.judge.post(`/matches/${id}/commands`, { id: "void", command });
  const page = await site.open("/c/moon/matches", { as: site.member });
  await listed(page).toEqual(["Unfinished", "Misdeal", ...everyMatch.slice(1)]);
  expect(await rows(page).nth(1).innerText()).toMatch(/^(?!.*In play).*Void/s);

  await page.getByRole("link", { name: "Misdeal" }).click();
  await atStep(page, 0);
  expect(await page.locator("main").innerText()).toMatch(/^(?!.*In play).*Void.*Witch/s);
});
