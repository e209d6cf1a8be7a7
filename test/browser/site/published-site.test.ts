import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { writeSite } from "../../../services/exchange/site/folder.ts";
import { sanguosha } from "../../../services/games/sanguosha/rules/game.ts";
import { addScene, filesOf, speech } from "../../exchange/site/scene.ts";
import { botLog } from "../../games/sanguosha/support/bot-log.ts";
import { browserAt, sidewaysOverflow, testSite } from "../../support/browser.ts";
import { hostFiles } from "../../support/file-host.ts";
import { addLeague } from "../../support/league.ts";

const app = await testSite();
const scene = await addScene(app);
const folder = mkdtempSync(join(tmpdir(), "fupan-host-"));
const host = await hostFiles(folder);
const browser = await browserAt(host.port);
afterAll(async () => {
  host.close();
  await Promise.all([browser.close(), app.close()]);
  rmSync(folder, { recursive: true });
});

const publish = async (path: string, season: string) => {
  await writeSite(join(folder, path), await filesOf(app, season, true));
};

/** `strays` gathers each request that fails, or that leaves the site's folder. */
async function visit(path: string, hash = "") {
  const page = await browser.open("about:blank", { device: "phone" });
  // As on the oldest phones.
  await page.addInitScript(
    `for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name]`,
  );
  const strays: string[] = [];
  page.on("requestfailed", (request) => strays.push(request.url()));
  page.on("response", (response) => response.ok() || strays.push(response.url()));
  page.on("request", (request) => {
    if (!request.url().startsWith(browser.origin + path)) strays.push(request.url());
  });
  await page.goto(path + hash);
  return { page, strays };
}

/** Waits for these words, and then holds the page to what every page of a site must be. */
async function expectPage(page: Page, words: string | RegExp): Promise<void> {
  await page.locator("main").getByText(words).filter({ visible: true }).first().waitFor();
  const links = await page
    .locator("header a, main a")
    .evaluateAll((all) => all.map((a) => a.getAttribute("href")));
  const ours = /^(#\/c\/moon(\/(seasons|days|matches|teams|players)\b|$)|fupan\/calendars\/)/;
  expect(links.filter((href) => !ours.test(href))).toEqual([]);
  expect(await sidewaysOverflow(page)).toBe(0);
}

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first();
const tab = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name });

test("a player at home reads a season from a plain file host", async () => {
  await publish("leagues/spring", scene.league.id);
  const { page, strays } = await visit("/leagues/spring/");
  await expectPage(page, "The final");
  await page.getByText(/^As published on/).waitFor();

  await tab(page, "Standings").click();
  await page.getByRole("row", { name: /Ed/ }).getByRole("button").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /The final/ })
    .click();
  await page.getByRole("dialog").last().getByText("Flo").first().waitFor();
  await page.reload();
  await expect.poll(() => page.getByRole("dialog").count()).toBe(2);
  await page.goBack();
  await expect.poll(() => page.getByRole("dialog").count()).toBe(1);
  await page.goBack();
  await expect.poll(() => page.getByRole("dialog").count()).toBe(0);
  await expectPage(page, "Flo");

  await tab(page, "Schedule").click();
  await expectPage(page, "The tea house");
  const saving = page.waitForEvent("download");
  await page.locator("a[download]").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("LOCATION:The tea house");
  await page.locator(`a[href$="${scene.day}"]`).click();
  await expectPage(page, "The final");

  await tab(page, "Teams").click();
  await link(page, "Red").click();
  await expectPage(page, "The final");
  await tab(page, "Players").click();
  await link(page, "Ann").click();
  await expectPage(page, "The final");
  const face = page.locator("main img").first();
  await expect.poll(() => face.evaluate((img: HTMLImageElement) => img.naturalWidth)).toBe(8);

  await tab(page, "Matches").click();
  await page.locator(`a[href$="${scene.resultOnly}"]`).click();
  await expectPage(page, "Ann");
  await page.goBack();
  await link(page, "The final").click();
  await page.getByRole("slider").waitFor();
  for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);
  await expectPage(page, speech);
  expect(await page.getByRole("tab").allTextContents()).not.toContain("Analysis");

  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog").getByRole("img").waitFor();
  await page.getByRole("radio", { name: "Link" }).click();
  const shared = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto("about:blank");
  await page.goto(shared);
  await expectPage(page, speech);
  await page.getByRole("button", { name: /中/ }).click();
  await tab(page, "积分榜").waitFor();

  // The host has told the browser to keep every file for a day.
  const renamed = { type: "describe", title: { text: "The rematch" }, playedOn: "2026-03-06" };
  await scene.league.command(scene.match, renamed);
  await publish("leagues/spring", scene.league.id);
  await page.goto("about:blank");
  await page.goto(shared);
  await expectPage(page, "The rematch");
  expect(strays).toEqual([]);

  await page.goto(pathToFileURL(join(folder, "leagues/spring/index.html")).href);
  await page.getByText("cannot be opened from the disk").waitFor();
});

test("an owner is told what becomes public, and downloads a Sanguosha site that works", async () => {
  const league = await addLeague(app, { game: "sanguosha", name: "Autumn" });
  const { steps } = botLog(2, 0).record;
  const commands = steps.map(({ command, facts }) => sanguosha.withDraws(command, facts));
  const match = await league.play({ commands }, { game: sanguosha, players: ["Ann", "Bo"] });

  const settings = await app.open("/c/moon/settings", { as: app.owner });
  await settings.getByRole("button", { name: "See what becomes public" }).click();
  await settings.getByRole("dialog").getByLabel("Season").selectOption(league.id);
  await settings.getByText("2 players").waitFor();
  expect(await settings.getByLabel("Also publish 1 uploaded face").isChecked()).toBe(false);
  const saving = settings.waitForEvent("download");
  await settings.getByRole("button", { name: "Download the site" }).click();
  const files = unzipSync(readFileSync(await (await saving).path()));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "autumn", path)), { recursive: true });
    writeFileSync(join(folder, "autumn", path), content);
  }

  const { page, strays } = await visit("/autumn/", `#/c/moon/matches/${match}?step=3`);
  await page.locator("[data-step='3']").waitFor();
  await expectPage(page, "Ann");
  await page.goto(`/autumn/#/c/moon/matches/${scene.match}`);
  await expectPage(page, "There is no such page");
  expect(strays).toEqual([]);
});
