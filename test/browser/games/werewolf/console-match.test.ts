import { afterAll, expect, test } from "vitest";
import { ConsoleDriver, storedMatch } from "../../../games/werewolf/support/console.ts";
import { sidewaysOverflow, testSite } from "../../../support/browser.ts";
import { caption, openPanel } from "../../../support/replay.ts";

const site = await testSite();
afterAll(site.close);

const players = "阿青 小林 老周 木木 大鹏 可可 南风 十一 豆子 阿亮 小满 石头".split(" ");

test("a judge records a whole match on a phone", { timeout: 300_000 }, async () => {
  const page = await site.open("/c/moon/new", { as: site.judge, device: "phone", language: "zh" });
  const thumb = new ConsoleDriver(page);
  await thumb.tap("1号：选玩家");
  for (const [index, name] of players.entries()) {
    await thumb.sees(`${index + 1}号是谁？`);
    await page.keyboard.insertText(name);
    await page.keyboard.press("Enter");
  }
  await thumb.find("12号：石头").waitFor();
  await page.getByLabel("标题").fill("周五第一局");
  expect(await sidewaysOverflow(page)).toBe(0);
  await thumb.tap("开局");

  // Night 1. Wolves 2, 5, 8 and 11, witch 6, seer 3, hunter 9, idiot 12.
  await thumb.tap("入夜，睁眼时录入", 2, 5, 8, 11, 7, 6);
  await thumb.sees("比出7号");
  await thumb.tap("救7号", 3, 4, "撤销", 5);
  await thumb.sees("5号是狼人：拇指向下");
  await thumb.tap(9, "继续", 12, "天亮");

  // The election: 10 withdraws, 3 and 5 tie, and 3 wins the runoff.
  await thumb.tap(3, 5, 10, 12, "4 人上警", "3号起顺序", "3号发言");
  await thumb.tap("跳预言家", "查杀", 5, "警徽流", 8, 1, "警徽流 8 → 1", "笔记");
  await page.getByRole("textbox").fill("发言很稳");
  await thumb.tap("保存", "5号发言", "跳预言家", "退水", 10, "结束发言");
  await thumb.tap("投5号", 2, 8, 11, 1, "投3号", "其余投3号", "确认票型");
  await thumb.sees("3、5号平票，进入PK。");
  await thumb.tap("结束发言", "投5号", 2, 8, 11, "投3号", "其余投3号", "确认票型");
  await thumb.sees("3号当选警长。");
  await thumb.sees("昨夜是平安夜。");

  // Day 1. Seat 10 abstains, but is entered with the rest.
  await thumb.tap("4号起顺序", "4号发言", "站边", 3, "结束发言");
  await thumb.tap("投3号", 2, 5, 8, 11, "投5号", "其余投5号", "确认票型");
  await thumb.sees("5号被放逐。");
  await thumb.tap("不发动", "5号发言", "结束发言");

  // Night 2 takes the sheriff and a wolf. The hunter is exiled, and shoots another.
  await thumb.tap("入夜", 3, "毒药", 8, 1, "继续", "天亮");
  await thumb.sees("昨夜死亡的是3号、8号。");
  await thumb.tap("不发动", 1, "结束发言", "投9号", "其余投9号", "确认票型");
  await thumb.tap("9号开枪", 2, "不发动", "结束发言");

  // Two rounds on, the judge puts that ballot right.
  await thumb.tap("入夜", 4, "继续");
  await thumb.tap("菜单", "查看与更正步骤", /^放逐投票：.*5号被放逐/, "重新录入");
  await thumb.tap("弃票", 10, "确认票型");
  await thumb.sees("后续步骤全部保留。");
  await thumb.tap("确认更正");
  await thumb.sees("已出局：照常念词，照常等待");
  await thumb.tap("继续", "继续", "天亮", "不发动", "结束发言");
  await thumb.tap("投11号", "其余投11号", "确认票型");
  await thumb.sees("游戏结束，好人胜利。");
  await thumb.saved();

  const id = page.url().split("/").at(-2);
  const { state, title, notes, events } = await storedMatch(site, id);
  expect(title).toBe("周五第一局");
  expect(state.deaths.map(({ seat, cause }) => `${seat} ${cause}`).join(", ")).toBe(
    "5 exile, 3 knife, 8 poison, 9 exile, 2 shot, 4 knife, 11 exile",
  );
  expect(state.election).toMatchObject({ withdrawn: [10], elected: 3 });
  expect(state.handovers).toMatchObject([{ from: 3, to: 1 }]);
  expect(state.votes[2].ballots).toContainEqual({ voter: 10, target: null, weight: 1 });
  expect(state.claims.map(({ kind }) => kind)).toEqual(["role", "check", "plan", "role", "side"]);
  expect(notes).toHaveLength(1);
  const types = events.map(({ command }) => command.type);
  expect(types.filter((type) => ["undo", "correct"].includes(type))).toEqual(["undo", "correct"]);

  // The replay has the match, and what was changed in it.
  await page.getByRole("link", { name: "看复盘" }).tap();
  await page.getByRole("heading", { name: "周五第一局" }).waitFor();
  await thumb.tap("最后一步");
  await caption(page).getByText("好人胜利").first().waitFor();
  const history = await openPanel(page, "修改记录");
  await history.getByText("Judge 撤销").waitFor();
  await history.getByText("Judge 更正").waitFor();

  // So do the figures.
  await page.goto("/c/moon/statistics");
  await thumb.sees("已结束 1 局。");
  await page.getByRole("link", { name: /^好人胜利 100% 1\/1/ }).waitFor();
  // Uncorrected, seat 10's ballot would have made this 13 of 20.
  await page.getByRole("link", { name: /^投狼率 63% 12\/19/ }).waitFor();
});
