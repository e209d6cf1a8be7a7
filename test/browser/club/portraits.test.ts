import { afterAll, expect, test } from "vitest";
import { findOrCreatePlayers } from "../../../services/clubs/players/players.ts";
import { searchPlayers } from "../../../services/clubs/players/search.ts";
import { testSite } from "../../support/browser.ts";
import { sixSeats } from "../../support/match-day.ts";
import { cameraPhoto, colourAt } from "../../support/pictures.ts";

const site = await testSite();
afterAll(site.close);

const names = ["阿青", "曾小贤", "张三", "赵四"];
const players = await findOrCreatePlayers(site.db, site.club.id, names);
const phone = { device: "phone", language: "zh" } as const;

test("a member crops a camera's photo on a phone, and as a guest finds her name by pinyin and sits with that face", async () => {
  const as = await site.addMember("member", "Qing", players.get("阿青")?.id);
  const page = await site.open("/account", { ...phone, as });
  const choose = (buffer: Buffer) => {
    return page.setInputFiles("[type=file]", { name: "1.jpg", mimeType: "image/jpeg", buffer });
  };
  await page.getByRole("button", { name: "换头像" }).click();
  await choose(Buffer.from("名单"));
  await page.getByText("这个文件不是能打开的图片").waitFor();
  await choose(await cameraPhoto(2000, 1500));
  await page.getByRole("button", { name: "保存" }).and(page.locator("dialog :enabled")).waitFor();
  // From the middle, where red meets blue, until only the lowest eighth is blue.
  await page.getByRole("slider", { name: "缩放" }).fill("2");
  const area = await page.getByRole("group", { name: "拖动" }).boundingBox();
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + (3 * area.height) / 8, { steps: 3 });
  await page.evaluate("new Promise(requestAnimationFrame)");
  await page.mouse.up();
  await page.getByRole("dialog").getByRole("button", { name: "保存" }).click();

  const address = await page.locator("main img[src^='/api/pictures/']").first().getAttribute("src");
  const { rawPayload } = await site.stranger.get(address);
  const seen = [await colourAt(rawPayload, 0.5, 0.8), await colourAt(rawPayload, 0.5, 0.95)];
  expect(seen).toEqual(["red", "blue"]);

  const { code } = (await site.judge.post("/rooms", { game: "werewolf", setUp: sixSeats })).json();
  const guest = await site.open(`/room?code=${code}`, phone);
  await guest.getByLabel("你的名字").fill("zs");
  await guest.getByText("“zs”是下面哪一位？").waitFor();
  expect(await guest.getByRole("button", { name: "入座", exact: true }).isDisabled()).toBe(true);
  await guest.getByLabel("你的名字").fill("aq");
  await guest.keyboard.press("Enter");
  await guest.getByRole("button", { name: "1 阿青" }).locator(`img[src="${address}"]`).waitFor();
});

test("pinyin and Enter seat the one whom it spells, and never make a player unasked", async () => {
  const page = await site.open("/c/moon/new", { ...phone, as: site.judge });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const enter = (typed: string) => page.keyboard.type(`${typed}\n`);
  await button("1号：选玩家").click();
  await button("阿青").waitFor();
  await enter("aq");
  await enter("zs");
  await page.getByText("“zs”是下面哪一位？").waitFor();
  await button("赵四").click();
  await enter("aq");
  await button("不录“aq”").click();
  await page.keyboard.press("Escape");
  for (const seat of ["1号：阿青", "2号：赵四", "3号：选玩家"]) await button(seat).waitFor();
  expect(await searchPlayers(site.db, site.club.id, { search: "", limit: 9 })).toHaveLength(5);
});
