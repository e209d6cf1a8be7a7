import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { played, players } from "../../games/werewolf/support/friday.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { atStep, caption } from "../../support/replay.ts";

const site = await testSite();
afterAll(site.close);
const match = { ...played(site.judge.account), players: players.with(0, "Keyholder") };
const address = `/c/moon/matches/${await addMatch(site.db, site.club, match)}`;

const sharedIn = (page: Page) => page.getByRole("dialog").getByRole("textbox").inputValue();

test("Share keeps the step and the seat, and passes on neither the result nor one's key", async () => {
  const page = await site.open(`${address}?key=${site.key}&step=12`);
  const view = page.getByRole("combobox", { name: "View" });
  await view.focus();
  await view.selectOption("7");
  await atStep(page, 9);
  await page.keyboard.press("ArrowRight");
  await atStep(page, 10);
  expect(await view.inputValue()).toBe("7");
  const words = await caption(page).innerText();

  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("radio", { name: "Text" }).check();
  const text = await sharedIn(page);
  expect(text).toContain("Keyholder");
  expect(text).not.toMatch(/wins|Witch|Seer/);
  await page.getByRole("radio", { name: "Link" }).check();
  const link = await sharedIn(page);
  expect(link).toMatch(/\?step=10&at=c20&part=1&as=7&unspoiled=1$/);
  const friend = await site.open(link.replace("step=10", "step=3"), { as: site.member });
  expect(await caption(friend).innerText()).toBe(words);
  expect(await friend.locator("body").innerText()).not.toContain("wins");

  await page.goto(`${address}/branch?at=c3&key=${site.key}`);
  await page.getByRole("button", { name: "Share this branch" }).click();
  expect(await sharedIn(page)).toMatch(/\/branch\?at=c3#.+$/);
});

test("on a small phone a dead seat's claim stays in sight, and its judge finds the corrections", async () => {
  const page = await site.open(`${address}?step=43`, {
    as: site.judge,
    device: "phone",
    language: "zh",
  });
  await page.setViewportSize({ width: 360, height: 640 });
  const claim = page.locator('[data-seat="9"]').getByText("跳预言家");
  const [tag, row] = [await claim.boundingBox(), await claim.locator("../..").boundingBox()];
  expect(tag.y + tag.height).toBeLessThanOrEqual(row.y + row.height);
  expect(await claim.evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
  expect(await sidewaysOverflow(page)).toBe(0);

  await page.getByRole("link", { name: "更正", exact: true }).tap();
  await page.getByRole("button", { name: "菜单" }).waitFor();
});
