import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { addSanguoshaSeason } from "../../games/sanguosha/support/season.ts";
import { addSeason } from "../../games/werewolf/support/season.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";

const site = await testSite();
afterAll(site.close);
const ids = await addSeason(site.db, site);
const sanguosha = await addSanguoshaSeason(site.db, site);
const as = site.member;

const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const shows = (page: Page, name: RegExp) => page.getByRole("link", { name }).waitFor();

test("a bar is as long as its rate, and leads to its interval, the matches behind it, and to a replay", async () => {
  const page = await site.open("/c/moon/statistics", { as, device: "phone" });
  const roles = card(page, "By role");
  const witch = roles.getByRole("link", { name: "Witch 33% 1/3", exact: true });
  await witch.waitFor();
  const widthOf = async (part: string) => (await roles.locator(part).nth(1).boundingBox()).width;
  const track = await widthOf("[data-meter]");
  // The villagers come second, with 6 wins in 14.
  expect((await widthOf("[data-meter] > span")) / track).toBeCloseTo(6 / 14, 2);

  await witch.click();
  const dialog = page.getByRole("dialog", { name: "By role · Witch · Won" });
  await dialog.getByText("95% interval 6–79%").waitFor();
  await expect.poll(() => dialog.getByRole("link").count()).toBe(3);
  await dialog.getByRole("radio", { name: "Yes", exact: true }).click();
  await page.waitForURL(/only=hits/);
  await page.reload();
  await expect.poll(() => dialog.getByRole("link").count()).toBe(1);
  await dialog.getByRole("link", { name: /Seer's badge/ }).click();
  await page.waitForURL(new RegExp(`/matches/${ids.seersBadge}`));
  await page.goBack();
  await dialog.getByRole("button", { name: "Close" }).click();
  await page.waitForURL(/statistics$/);
});

test("the topic, a card's choice and the filters are kept in the address", async () => {
  const page = await site.open("/c/moon/statistics", { as });
  await page.getByRole("radio", { name: "Sheriff" }).click();
  await shows(page, /Went to a runoff 67% 2\/3/);
  await page.getByRole("button", { name: "Filters" }).click();
  await page.getByLabel("Kind").selectOption("official");
  await card(page, "Elections by role").getByRole("radio", { name: "Elected" }).click();
  await page.reload();
  await shows(page, /Went to a runoff 50% 1\/2/);
  await shows(page, /^Seer 50% 1\/2/);

  await page.getByRole("radio", { name: "Potions" }).click();
  await page.getByRole("button", { name: "Filters" }).click();
  await page.getByLabel("Player").selectOption({ label: "Ann" });
  await shows(page, /Poison · On a wolf 0% 0\/1/);
});

test.each([
  ["from=2030-01-01", "No finished match fits"],
  ["kind=void", "A filter in this address cannot be read"],
  ["from=2026-03-02&to=2026-03-01", "The last date is before the first."],
])("?%s says why there is nothing, and offers a way out", async (query, words) => {
  const page = await site.open(`/c/moon/statistics?${query}`, { as });
  await page.getByText(words).waitFor();
  await page.getByRole("button", { name: "Clear the filters" }).click();
  await shows(page, /^Good wins 50% 2\/4/);
});

test("a club with no match is told what to do next", async () => {
  const page = await site.open("/c/other/statistics", { as: site.other.judge });
  await shows(page, /Start a match/);
  expect(await page.locator("[data-meter]").count()).toBe(0);
});

test.each(["wins", "sheriff", "potions"])("%s fits a phone, all in Chinese", async (topic) => {
  const visitor = { as, device: "phone", language: "zh" } as const;
  const page = await site.open(`/c/moon/statistics?topic=${topic}`, visitor);
  await page.locator("[data-meter]").first().waitFor({ state: "attached" });
  expect(await page.locator("main").innerText()).not.toMatch(/[a-z]/);
  expect(await sidewaysOverflow(page)).toBe(0);
});

test("the switch leads to Sanguosha's figures, and a player's page opens on a game they played", async () => {
  const page = await site.open("/c/moon/statistics?topic=potions", { as, device: "phone" });
  await page.getByRole("radio", { name: "Sanguosha" }).click();
  await shows(page, /^A draw 33% 1\/3/);
  await page.getByRole("radio", { name: "Generals" }).click();
  await card(page, "By general")
    .getByRole("link", { name: /^界\/徐盛 50% 1\/2/ })
    .waitFor();
  await page.getByRole("radio", { name: "Combat" }).click();
  await card(page, "Damage")
    .getByRole("link", { name: /^Lord 3\.00 3\/1/ })
    .click();
  await page.getByRole("dialog").getByText("1.02–8.82").waitFor();
  const behind = page.getByRole("dialog").getByRole("link");
  await expect.poll(() => behind.getAttribute("href")).toContain(sanguosha.onScreen);

  await page.goto("/c/moon/players?game=sanguosha&search=Mei");
  const own = await page.getByRole("link", { name: "Mei" }).getAttribute("href");
  await page.goto(own.split("?")[0]);
  await shows(page, /On screen.*Minister · Guan Yu · 0 damage · survived Won/);
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await page.getByRole("radio", { name: "Werewolf" }).count()).toBe(0);
  await page.goto(own.replace("sanguosha", "werewolf"));
  await page.getByText("No finished match of Werewolf yet").waitFor();
});
