import { afterAll, expect, test } from "vitest";
import { played } from "../../games/werewolf/support/friday.ts";
import { button, liveSite } from "../../support/live.ts";
import { addMatch } from "../../support/matches.ts";
import { atStep } from "../../support/replay.ts";

const site = await liveSite();
afterAll(site.close);
const friday = `/c/moon/matches/${await addMatch(site.db, site.club, played(site.judge.account))}`;

/** Opens a page on a phone whose browser this script has changed. */
async function openWith(script: string, path: string, visitor = {}) {
  const page = await site.open("about:blank", { device: "phone", language: "zh", ...visitor });
  await page.addInitScript(script);
  await page.goto(path);
  return page;
}

const wechat = `
  for (const name of ["toReversed", "toSorted", "toSpliced", "with"]) delete Array.prototype[name];
  delete window.speechSynthesis;
  Object.defineProperty(navigator, "userAgent", {
    value: "Mozilla/5.0 (Linux; Android 12) Chrome/107.0 Mobile Safari/537.36 MicroMessenger/8.0",
  });`;

test("WeChat's Chrome 107 shows a replay, and says to open a download in the browser", async () => {
  const page = await openWith(wechat, `${friday}?step=9`, { as: site.owner });
  await atStep(page, 9);
  expect(await page.getByText("浏览器版本太旧").isVisible()).toBe(false);
  await page.goto("/c/moon/import");
  await page.locator("a[download]").first().tap();
  const dialog = page.getByRole("dialog", { name: "微信里不能下载文件" });
  expect(await dialog.innerText()).toContain("在浏览器打开");
});

test("WeChat with no voice says to open the room in the browser", async () => {
  const room = await site.room({ together: true });
  const page = await openWith(wechat, `${room.address}&as=spectator`);
  await button(page, "朗读法官台词").first().tap();
  await page.getByText(/微信里不能朗读台词.*在浏览器打开/).waitFor();
});

test("an older browser is told so in both languages, though it runs none of our files", async () => {
  const page = await openWith("delete window.structuredClone", "about:blank");
  await page.route("**/*.js", (route) => route.abort());
  await page.goto("/");
  expect(await page.getByRole("alert").innerText()).toMatch(/浏览器版本太旧.*browser is too old/s);
});

test("a wake lock that needs a tap is asked for at a tap, and again once it is lost", async () => {
  const onlyInATap = `
    window.locks = [];
    navigator.wakeLock = {
      async request() {
        if (!window.event?.isTrusted || !/click|touchend/.test(window.event.type)) throw new Error();
        const lock = { released: false, release: async () => { lock.released = true; } };
        locks.push(lock);
        return lock;
      },
    };`;
  const room = await site.room();
  const page = await openWith(onlyInATap, `${room.address}&as=spectator`);
  const heading = page.getByRole("heading", { level: 1 }).first();
  const released = () => page.evaluate("locks.map((lock) => lock.released)");
  await page.locator("[data-seat], li").first().waitFor();
  expect(await released()).toEqual([]);
  await heading.tap();
  await heading.tap();
  expect(await released()).toEqual([false]);
  await page.evaluate("locks[0].release()");
  await heading.tap();
  expect(await released()).toEqual([true, false]);
});
