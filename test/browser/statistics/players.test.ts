import { afterAll, expect, test } from "vitest";
import { addPlayed, addSeason, smallTable } from "../../games/werewolf/support/season.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";

const site = await testSite();
afterAll(site.close);
const ids = await addSeason(site.db, site);
const [ann] = (await site.member.get("/players?search=Ann")).json().players;

test("players are sorted and searched, and a name leads to their page", async () => {
  const page = await site.open("/c/moon/players", { as: site.member });
  const names = () => expect.poll(() => page.getByRole("rowheader").allInnerTexts());
  await page.getByRole("button", { name: "Survived" }).click();
  await names().toEqual(["小林", "Ann", "Keyholder"]);
  await page.getByRole("button", { name: "Survived" }).click();
  await names().toEqual(["Ann", "小林", "Keyholder"]);
  await page.getByRole("searchbox").fill("ann");
  await names().toEqual(["Ann"]);

  await page.getByRole("link", { name: "Ann" }).click();
  await page.getByRole("link", { name: /^Won 75% 3\/4/ }).waitFor();
  const history = page.getByRole("region", { name: "History" });
  await history.getByText("Seat 9, Seer · sheriff · knifed in round 2").waitFor();
  expect(await history.getByRole("link").count()).toBe(4);
  await expect.poll(() => page.locator(".recharts-line-dot").count()).toBe(4);
  const trend = page.getByRole("region", { name: "Trend" });
  await trend.getByRole("application").focus();
  await page.keyboard.press("ArrowRight");
  await trend.getByRole("status").getByText("2/2").waitFor();
  expect(await page.getByRole("button", { name: "Rename" }).count()).toBe(0);
});

test("a phone shows the rate that the list is sorted by", async () => {
  const visitor = { as: site.member, device: "phone", language: "zh" } as const;
  const page = await site.open("/c/moon/players", visitor);
  await page.getByLabel("排序").selectOption("ballotsOnWolves");
  const headings = async () => {
    return (await page.getByRole("columnheader").allInnerTexts()).map((text) => text.trim());
  };
  await expect.poll(headings).toEqual(["名字", "局数", "投狼率"]);
  expect(await sidewaysOverflow(page)).toBe(0);
});

test("a judge renames a player, whose long history unfolds ten at a time", async () => {
  const { other } = site;
  for (let match = 0; match < 12; match++) {
    await addPlayed(site.db, other, smallTable, { players: ["Keyholder"] });
  }
  const page = await site.open(`/c/other/players/${other.player.id}`, { as: other.judge });
  await page.getByRole("button", { name: "Rename" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("<b>Kay</b>");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "<b>Kay</b>", level: 1 }).waitFor();

  const history = page.getByRole("region", { name: "History" });
  await history.getByRole("button", { name: "Show more (2 left)" }).click();
  await expect.poll(() => history.getByRole("link").count()).toBe(12);
});

test("a player's link opens their page and replays with no account, until it is revoked", async () => {
  const { path } = (await site.judge.post(`/players/${ann.id}/link`)).json();
  const page = await site.open(path, { device: "phone" });
  await page.getByRole("link", { name: /^Survived 75% 3\/4/ }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("link", { name: /Wolf's badge/ }).click();
  await page.waitForURL(new RegExp(`/matches/${ids.wolfsBadge}`));
  await page.getByRole("heading", { name: "Wolf's badge", level: 1 }).waitFor();

  await page.goto(`/c/moon/players/${site.player.id}`);
  await page.getByText("The club has no such player.").waitFor();

  await site.judge.delete(`/players/${ann.id}/link`);
  await page.goto(path);
  await page.getByRole("link", { name: "Sign in" }).first().waitFor();
  await page.locator("main").getByRole("alert").waitFor();
  expect(await page.getByText("Ann").count()).toBe(0);
});
