import { afterAll, expect, test } from "vitest";
import { ConsoleDriver } from "../../games/werewolf/support/console.ts";
import { send } from "../../games/werewolf/support/friday.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { lastVote } from "../../support/last-vote.ts";

const site = await testSite();
afterAll(site.close);

test("from the last ballot to a picture with the MVP and the evening's table, on a phone", async () => {
  const { match, nameAt, season } = await lastVote(site);
  await send(site.judge, match, { type: "give-foul", seat: 5, name: null, points: -1 });
  await send(site.judge, match, { type: "give-foul", seat: 8, name: null, points: 0, dq: true });
  const visitor = { as: site.judge, device: "phone", language: "zh" } as const;
  const page = await site.open(`/c/moon/matches/${match}/judge`, visitor);
  const thumb = new ConsoleDriver(page);
  const award = (name: string) => page.getByRole("group", { name, exact: true });
  const picture = page.getByRole("img", { name: /的分享图$/ });
  await thumb.tap("投4号", "其余投4号");

  // Two wolves are level, so this is the longer way: a tie costs one tap more.
  thumb.taps = 0;
  await thumb.tap("确认票型");
  await award("MVP").getByText("毒走2号狼人").waitFor();
  await thumb.tap(award("SVP").getByRole("button", { name: nameAt(4) }), "确认并分享");
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(1080);
  expect(thumb.taps).toBe(3);
  await page.getByRole("radio", { name: "文字" }).click();
  const text = await page.getByRole("dialog").getByRole("textbox").inputValue();
  for (const part of [`【MVP】${nameAt(10)}`, `【SVP】${nameAt(4)}`, "7.5分", "【日榜"]) {
    expect(text).toContain(part);
  }
  expect(text.match(/^\d+\. .*违规.*$/gm)).toEqual([
    expect.stringMatching(/^5\. .*违规 −1）/),
    expect.stringMatching(/^8\. .*违规 DQ）/),
  ]);
  await page.goBack();
  expect(await sidewaysOverflow(page)).toBe(0);

  // A change outlasts a reload, and shows its points before it is confirmed.
  await thumb.tap(award("MVP").getByRole("button"));
  await thumb.tap(page.getByRole("dialog").getByRole("button", { name: nameAt(9) }));
  await page.reload();
  await award("MVP").getByText("建议 10号").waitFor();
  await thumb.tap("确认并分享");
  await picture.waitFor();
  await page.goBack();
  const { players } = (await site.member.get(`/seasons/${season}/standings`)).json();
  expect(players.filter(({ mvp }) => mvp).map(({ name }) => name)).toEqual([nameAt(9)]);

  // A late foul bars the MVP. Offline, the console still proposes, and confirms once it is back.
  await send(site.judge, match, { type: "give-foul", seat: 9, name: null, points: -3 });
  await thumb.sees("确认之后对局有改动");
  await award("MVP").getByText(nameAt(10)).waitFor();
  // The first undo takes the foul back, so the judge's choice holds again.
  await page.route("**/api/**", (route) => route.abort());
  await thumb.tap("撤销", "撤销", "确认票型");
  await award("MVP").getByText(nameAt(10)).waitFor();
  expect(await thumb.find("联网后确认").isDisabled()).toBe(true);
  await page.unroute("**/api/**");
  await page.evaluate("dispatchEvent(new Event('online'))");
  await thumb.tap("确认并分享");
  await picture.waitFor();

  await page.goto(`/c/moon/matches/${match}`);
  await page
    .locator("header")
    .getByRole("link", { name: nameAt(9) })
    .waitFor();
});
