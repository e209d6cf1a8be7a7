import { Key } from "selenium-webdriver";
import { afterAll, expect, test } from "vitest";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { storedMatch } from "../games/werewolf/support/console.ts";
import { played } from "../games/werewolf/support/friday.ts";
import { standard, table } from "../games/werewolf/support/match.ts";
import { addMatch } from "../support/matches.ts";
import { liveApp, openRoom } from "../support/room.ts";
import { webKitAt } from "../support/webkit.ts";

const site = await liveApp();
afterAll(site.close);
const { page, close } = await webKitAt(`http://${site.host}`);
afterAll(close);

const friday = `/c/moon/matches/${await addMatch(site.db, site.club, played(site.judge.account))}`;

test("a guest joins a room by its code, and keeps the seat through a reload", async () => {
  const room = await openRoom(site, { people: 0 });
  await page.open("/");
  await (await page.find("input[inputmode=numeric]")).sendKeys(room.code, Key.ENTER);
  await page.sees("你的名字");
  await (await page.find("form input")).sendKeys("Quinn", Key.ENTER);
  await page.sees("你在 1 号");
  await expect.poll(() => JSON.stringify(room.spectator.room.seats[0])).toContain("Quinn");
  await page.driver.navigate().refresh();
  await page.sees("你在 1 号");
  expect(await page.sidewaysOverflow()).toBe(0);
});

test("a judge records a night", async () => {
  const { commands } = table(standard, { sheriff: false });
  const id = await addMatch(site.db, site.club, {
    game: werewolf,
    judge: site.judge.account,
    commands,
  });
  await page.open(`/c/moon/matches/${id}/judge`, { as: site.judge });
  await page.tap("入夜", 5, "毒药", 6, 1, "继续", "天亮");
  await page.sees("昨夜死亡的是5号、6号。");
  await page.find('[aria-label="已全部保存"]');
  const { state } = await storedMatch(site, id);
  expect(state.deaths.map(({ seat, cause }) => `${seat} ${cause}`)).toEqual([
    "5 knife",
    "6 poison",
  ]);
  expect(await page.sidewaysOverflow()).toBe(0);
});

test("a replay is stepped through, and a reload keeps the step", async () => {
  await page.open(`${friday}?step=0`, { as: site.member });
  await page.tap("下一步", "下一步", "下一步", "上一步");
  await page.find('[data-step="2"] [data-arrow]');
  await expect.poll(() => page.driver.getCurrentUrl()).toContain("step=2");
  await page.driver.navigate().refresh();
  await page.find('[data-step="2"]');
  expect(await page.sidewaysOverflow()).toBe(0);
});

test("a match is shared as a picture", async () => {
  await page.open(friday, { as: site.member });
  await page.tap("分享");
  const picture = await page.find('dialog img[alt="Friday的分享图"]');
  expect(await picture.getAttribute("src")).toMatch(/^data:image\/png;base64,.{50000}/);
  await expect.poll(() => picture.getProperty("naturalWidth")).toBe(1080);
});
