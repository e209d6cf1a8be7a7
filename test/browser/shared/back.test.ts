import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { ConsoleDriver, consoleAt } from "../../games/werewolf/support/console.ts";
import { played } from "../../games/werewolf/support/friday.ts";
import { standard, table } from "../../games/werewolf/support/match.ts";
import { testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { atStep } from "../../support/replay.ts";

const site = await testSite();
afterAll(site.close);
const replay = `/c/moon/matches/${await addMatch(site.db, site.club, played(site.judge.account))}`;

const dialogs = (page: Page) => expect.poll(() => page.locator("dialog[open]").count());
const address = (page: Page) => expect.poll(() => page.url().replace(site.origin, ""));
const back = (page: Page) => page.evaluate("history.back()");

test("Back closes the console's sheets and stays; a click beside keeps what was typed", async () => {
  const { page, thumb, path } = await consoleAt(site, table(standard).night({ kill: 5 }));
  await thumb.tap("Menu", "Players", /^Seat 1:/);
  await dialogs(page).toBe(2);
  await back(page);
  await dialogs(page).toBe(1);
  await back(page);
  await dialogs(page).toBe(0);
  await thumb.tap("Menu");
  await page.mouse.click(5, 5);
  await dialogs(page).toBe(0);

  await thumb.tap("Menu", "Kind and title");
  await page.getByLabel("Title", { exact: true }).fill("Friday");
  await page.mouse.click(5, 5);
  expect(await page.getByLabel("Title", { exact: true }).inputValue()).toBe("Friday");
  await back(page);
  await dialogs(page).toBe(0);
  await address(page).toBe(path);
});

test("closed sheets cost no press of Back or Forward, and their links are followed", async () => {
  const page = await site.open("/c/moon", { as: site.judge, device: "phone" });
  const thumb = new ConsoleDriver(page);
  await thumb.tap(page.getByRole("link", { name: "New match" }), "More", "Close");
  await page.evaluate("scrollTo(0, 200)");
  await thumb.tap("More");
  await back(page);
  await dialogs(page).toBe(0);
  expect(await page.evaluate("scrollY")).toBe(200);

  await thumb.tap("More", page.getByRole("dialog").getByRole("link", { name: "Players" }));
  await address(page).toBe("/c/moon/players");
  await back(page);
  await thumb.find("Start").waitFor();
  await back(page);
  await address(page).toBe("/c/moon");
  await page.getByRole("heading", { name: "Latest results" }).waitFor();
  await page.evaluate("history.forward()");
  await thumb.find("Start").waitFor();
  await page.evaluate("history.forward()");
  await address(page).toBe("/c/moon/players");
});

test("Back closes a dialog that the address names, after a reload too, and then leaves", async () => {
  const page = await site.open("/c/moon", { as: site.judge });
  await page.getByRole("link", { name: "Statistics" }).click();
  await page.locator('a[href*="figure="]').first().click();
  await page.getByRole("radio", { name: "Yes", exact: true }).click();
  await page.reload();
  await dialogs(page).toBe(1);
  await back(page);
  await dialogs(page).toBe(0);
  await address(page).toBe("/c/moon/statistics");
  await back(page);
  await address(page).toBe("/c/moon");
});

const safarisLimit = `{
  let writes = [];
  for (const name of ["pushState", "replaceState"]) {
    const write = History.prototype[name];
    History.prototype[name] = function (...given) {
      writes = [...writes.filter((at) => at > Date.now() - 30000), Date.now()];
      if (writes.length > 100) throw new DOMException("Over 100 in 30 s", "SecurityError");
      write.apply(this, given);
    };
  }
}`;

test("128 quick steps stay within Safari's limit, and Back returns to the last", async () => {
  const page = await site.open("/healthz", { as: site.member });
  await page.addInitScript(safarisLimit);
  await page.goto(replay);
  await atStep(page, 0);
  const pairs = Array.from({ length: 63 }, () => ["ArrowRight", "ArrowLeft"]).flat();
  for (const key of [...pairs, "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await address(page).toBe(`${replay}?step=2&at=c3`);

  await page.keyboard.press("ArrowRight");
  await page.getByRole("link", { name: "Statistics" }).click();
  await address(page).toBe("/c/moon/statistics");
  await back(page);
  await atStep(page, 3);
});
