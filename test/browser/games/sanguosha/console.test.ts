import { afterAll, expect, test } from "vitest";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { ConsoleDriver } from "../../../games/werewolf/support/console.ts";
import { players } from "../../../games/werewolf/support/friday.ts";
import { standard, table } from "../../../games/werewolf/support/match.ts";
import { sidewaysOverflow, testSite } from "../../../support/browser.ts";
import { addMatch } from "../../../support/matches.ts";
import { atStep, caption, openPanel } from "../../../support/replay.ts";

const site = await testSite();
afterAll(site.close);

const judge = site.judge.account;
const phone = { as: site.judge, device: "phone" } as const;
const kill = (seat, killer) => ({ type: "kill", seat, killer });
const fiveSeats = [
  { type: "set-up", seats: 5, options: {}, physical: true },
  {
    type: "cast",
    players: [
      { identity: "lord", general: "liu-bei" },
      { identity: "minister", general: "guan-yu" },
      { identity: "outlaw", general: "lu-bu" },
      { identity: "outlaw", general: "diao-chan" },
      { identity: "usurper", general: "hua-tuo" },
    ],
  },
];

async function consoleAfter(...commands) {
  const played = { game: sanguosha, judge, players: players.slice(0, 5), title: "Five" };
  const match = await addMatch(site.db, site.club, {
    ...played,
    commands: [...fiveSeats, ...commands],
  });
  return new ConsoleDriver(await site.open(`/c/moon/matches/${match}/judge`, phone));
}

test("eight players are recorded in 33 taps, and found in the list and the replay", async () => {
  const commands = table(standard).commands;
  await addMatch(site.db, site.club, { game: werewolf, judge, commands, players, title: "Wolves" });
  const page = await site.open("/c/moon/new", { ...phone, language: "zh" });
  // Only a club's first match of a game takes this tap, so it is not counted.
  await page.getByRole("button", { name: "换个游戏" }).click();
  const thumb = new ConsoleDriver(page);

  await thumb.tap(page.getByRole("radio", { name: "三国杀" }));
  await thumb.sees("记录用实体牌打的对局");
  // The club's only earlier table is another game's.
  expect(await thumb.find("沿用上一桌").count()).toBe(0);
  await thumb.tap("1号：选玩家", ...players.slice(0, 8), "开局");
  await thumb.sees("谁是主公？");
  await thumb.tap(1, 2, 6, 8, "曹操", "郭嘉", "张飞", "孙权");
  await page.reload();
  await thumb.tap("甄姬", "华佗", "吕布");
  await page.getByRole("textbox").fill("神关羽");
  await thumb.tap("使用“神关羽”");
  await thumb.tap(3, 1, 2, 4, 4, 8, 6, "不清楚，或无来源", 1, 7);
  await thumb.sees("反贼获胜");
  expect(thumb.taps).toBe(33);
  expect(await sidewaysOverflow(page)).toBe(0);

  await thumb.find(page.getByRole("link", { name: "看复盘" })).waitFor();
  await page.goto("/c/moon?game=sanguosha");
  await thumb.sees("反贼获胜");
  expect(await page.getByRole("link", { name: "Wolves" }).count()).toBe(0);
  await thumb.tap(page.getByRole("link", { name: "8人身份局" }));
  await atStep(page, 0);
  expect(await thumb.find(8).innerText()).toMatch(/神关羽.*内.*Priya/s);
  const lines = await (await openPanel(page, "阵亡顺序")).getByRole("link").allInnerTexts();
  expect(lines.map((line) => line.trim())).toEqual([
    "开局",
    "张飞被曹操杀死，身份是反贼。",
    "郭嘉被孙权杀死，身份是忠臣。",
    "孙权被神关羽杀死，身份是反贼。",
    "华佗阵亡，身份是忠臣。",
    "曹操被吕布杀死，身份是主公。",
    "游戏结束，反贼获胜。",
  ]);

  await page.goto("/c/moon/new");
  await thumb.tap("沿用上一桌");
  await thumb.find("8号：Priya").waitFor();
});

test("undo goes back a tap at a time, and a draw is called with no connection", async () => {
  const thumb = await consoleAfter(kill(3, 1));
  await thumb.tap(4, "Undo");
  await thumb.sees("Death 2: who died?");
  await thumb.tap("Undo", "Undo");
  await thumb.sees("Seat 5, Yuki: which general?");
  await thumb.page.getByRole("textbox").fill("zhugel");
  await thumb.page.keyboard.press("Enter");
  expect(await thumb.find(5).innerText()).toContain("Zhuge Liang");

  await thumb.find("Everything is saved").waitFor();
  await thumb.page.context().setOffline(true);
  await thumb.tap("Call a result or a draw", "A draw");
  await thumb.find("1 unsent").waitFor();
  await thumb.page.context().setOffline(false);
  await thumb.tap(thumb.page.getByRole("link", { name: "Replay" }));
  await thumb.sees("The judge calls the match (Time is up). A draw.");
});

test("corrections are judged again by the rules, and told in the history", async () => {
  const thumb = await consoleAfter(kill(3, 1), kill(4, null), kill(2, 5), kill(1, 5));
  const { page } = thumb;
  await thumb.sees("The Usurper wins");
  await thumb.tap(/Diao Chan dies/, "Change the killer", 2, "Save");
  await thumb.tap("Menu", "Change a general", 3, "Ma Chao", "Save");
  await thumb.tap("Menu", "Swap two identities", 4, 5);
  await thumb.sees("The result changes: The Usurper wins → The Outlaws win.");
  await page.getByLabel("Reason").fill("misread");
  await thumb.tap("Save", "Menu", "Players", "Seat 5: Yuki", "Leave unnamed", "Save");
  await thumb.tap("Menu", "Kind and title", page.getByRole("radio", { name: "Friendly" }), "Save");

  await thumb.tap(page.getByRole("link", { name: "Replay" }));
  await page.locator("header").getByText("The Outlaws win").waitFor();
  const changes = await (await openPanel(page, "Changes")).getByRole("listitem").allInnerTexts();
  expect(changes).toEqual([
    expect.stringMatching(/^Judge corrected.*Diao Chan dies.*Guan Yu kills Diao Chan/s),
    expect.stringMatching(/Seat 3: L. Bu.*Seat 3: Ma Chao/s),
    expect.stringMatching(/misread.*Seat 5: Usurper.*Seat 5: Outlaw.*The Outlaws win/s),
    expect.stringMatching(/changed the players.*Seat 5: Yuki/s),
    expect.stringMatching(/Official.*Friendly/s),
  ]);
  await (await openPanel(page, "Deaths")).getByRole("link", { name: /Guan Yu kills/ }).tap();
  expect(await caption(page).innerText()).toMatch(/Death 2.*Corrected/s);
});

test("a missed death that ends the match sooner drops the later ones, after a warning", async () => {
  const thumb = await consoleAfter(kill(3, 1), kill(4, 2), kill(2, null));
  await thumb.tap(/Guan Yu kills/, "Add a death before", 1, 5);
  await thumb.sees("2 later steps no longer hold");
  await thumb.tap("Save");
  await thumb.sees("The Outlaws win");
});

test("the room's screen shows the deaths, and no living identity but the Lord's", async () => {
  const thumb = await consoleAfter();
  const screen = await site.open(thumb.page.url().replace(/.*(\/c\/.*)judge$/, "$1screen"), {
    as: site.judge,
  });
  await thumb.tap(3, 2);
  await screen.getByText(/Guan Yu kills L. Bu: Outlaw/).waitFor();
  const seals = await screen
    .locator("[data-identity]")
    .evaluateAll((all) => all.map((seal) => seal.dataset.identity));
  expect(seals).toEqual(["lord", "outlaw"]);
});

test("on a large screen, a kill's arrow runs from the killer to the victim", async () => {
  const { page } = await consoleAfter(kill(3, 2));
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(page.url().replace(/judge$/, "screen"));
  const arrow = page.locator("[data-arrow]");
  for (const [end, seat] of [
    [arrow.locator("circle"), 2],
    [arrow.locator("path").last(), 3],
  ]) {
    const { x, y, width, height } = await end.boundingBox();
    const tile = await page.locator(`[data-seat="${seat}"]`).boundingBox();
    expect(Math.abs(tile.x + tile.width / 2 - x - width / 2)).toBeLessThan(tile.width * 0.55);
    expect(Math.abs(tile.y + tile.height / 2 - y - height / 2)).toBeLessThan(tile.height * 0.55);
  }
});
