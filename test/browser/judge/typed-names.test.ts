import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { findOrCreatePlayer } from "../../../services/clubs/players/players.ts";
import { searchPlayers } from "../../../services/clubs/players/search.ts";
import { testSite } from "../../support/browser.ts";

const site = await testSite();
afterAll(site.close);

async function typeInTurn(page: Page, ...names: string[]) {
  for (const name of names) {
    await page.keyboard.type(name);
    await page.keyboard.press("Enter");
  }
}

test("names typed ahead of the network are seated in turn, through a doubt, a failure and Escape", async () => {
  await findOrCreatePlayer(site.db, site.club.id, "Samantha");
  const page = await site.open("/c/moon/new", { as: site.judge });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await button("Seat 1: Choose").click();
  await button("Samantha").waitFor();
  let connect = () => {};
  const connected = new Promise<void>((resolve) => {
    connect = resolve;
  });
  let failures = 1;
  await page.route(/\/players(\?|$)/, async (route) => {
    await connected;
    const fails = route.request().postData()?.includes("Tess") && failures-- > 0;
    await (fails ? route.abort() : route.continue());
  });

  await typeInTurn(page, "Iris", "Sam", "Tess", "Keyholder");
  await page.getByText("Who has seat 5?").waitFor();
  await page.keyboard.press("Escape");
  connect();
  await page.getByText("Which of these is “Sam”?").waitFor();
  await button("Samantha").click();
  await button("Try again").click();

  await page.getByRole("dialog").waitFor({ state: "detached" });
  const seated = ["Iris", "Samantha", "Tess", "Keyholder"];
  for (const [index, name] of seated.entries())
    await button(`Seat ${index + 1}: ${name}`).waitFor();
  const players = await searchPlayers(site.db, site.club.id, { search: "", limit: 9 });
  expect(players.map(({ name }) => name)).toEqual(seated.toSorted());
});

test("generals are typed in turn, and one that is taken is asked about", async () => {
  const page = await site.open("/c/moon/new?game=sanguosha", { as: site.judge, language: "zh" });
  await page.getByRole("button", { name: "开局" }).click();
  for (const seat of [1, 2, 3, 4])
    await page.locator(`button[data-seat="${seat}"]:visible`).click();
  await page.getByRole("textbox").focus();
  await typeInTurn(page, "界徐盛", "徐盛", "徐盛");
  await page.getByText("2号已经是徐盛了").waitFor();
  await page.getByRole("button", { name: "两人都是" }).click();
  await page.getByText("4号的武将是？").waitFor();
  const chosen = await page.locator("ol:has([aria-current]) li").allTextContents();
  expect(chosen.slice(0, 3)).toEqual(["1 界徐盛", "2 徐盛", "3 徐盛"]);
});
