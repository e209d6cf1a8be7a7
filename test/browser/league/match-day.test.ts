import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { played, send } from "../../games/werewolf/support/friday.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addLeague, lettered } from "../../support/match-day.ts";
import { addMatch } from "../../support/matches.ts";

const site = await testSite();
afterAll(site.close);

const tap = (within, name: string | RegExp) => within.getByRole("button", { name }).first().click();
const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const seat = (table, number: number) => table.getByRole("button", { name: RegExp(`^${number} `) });

test("an evening runs from check-in, by console and by paper, to confirmed points", async () => {
  const { fixture } = await addLeague(site.db, site.club, lettered(5, 2), { game: "sanguosha" });
  const page = await site.open("/c/moon/days", { as: site.owner, device: "phone" });
  await page.clock.setFixedTime(new Date(2099, 2, 7, 0, 30));
  await tap(page, "New match day");
  await tap(page, "Start the check-in");
  await page.getByRole("heading", { name: "Today Fri, Mar 6" }).waitFor();
  await tap(page, "Edit the match day");
  await page.getByLabel("Starts").fill("19:30");
  await page.getByLabel("Place").fill("The hall");
  await tap(page, "Save");
  await page.getByRole("heading", { name: "Tonight Fri, Mar 6" }).waitFor();
  const calendar = await page.getByRole("link", { name: "Add to calendar" }).getAttribute("href");
  const fetched = await page.evaluate(async (url) => (await fetch(url ?? "")).text(), calendar);
  expect(fetched).toContain("LOCATION:The hall");

  await tap(page, "Paste a roll call");
  await page.getByLabel("The roll call").fill("#接龙\n1. A1\n2、a2 晚点到\n3. B1 B2\n4. Zed");
  await tap(page, "Read the names");
  await tap(page.getByRole("dialog"), "B2");
  await page.reload();
  await tap(page, "Paste a roll call");
  await tap(page, "Check in 3");
  await card(page, "B").getByText("1/2").waitFor();
  for (const team of "BCDE") await tap(card(page, team), "Check in all");
  await tap(card(page, "A"), "Substitute");
  await tap(page.getByRole("dialog"), "A2");
  await tap(page.getByRole("dialog"), "Keyholder");
  await card(page, "A").getByText("2/3").waitFor();
  await page.getByRole("radio", { name: "Line-ups" }).click();
  await tap(page, "A2 plays game 1");

  await tap(page, "Seat game 1");
  await page.getByRole("dialog").getByRole("combobox").last().selectOption("5");
  await tap(page, "Draw the seats");
  const [one, two] = [card(page, "Table 1"), card(page, "Table 2")];
  await page.getByText("A named A2, who has not checked in.").waitFor();
  await one.getByRole("button", { name: / B$/ }).click();
  await two.getByRole("button", { name: / C$/ }).click();
  await expect.poll(() => page.getByLabel("At a table with a team-mate").count()).toBe(4);
  await one.getByText(/^Seats \d, \d all play for C\./).waitFor();
  await one.getByLabel("Judge").selectOption({ label: "Judge: Judge" });
  await tap(page, "Send to the judges");
  await one.getByText("Not begun").waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);

  const judging = await site.open("/c/moon", { as: site.judge, device: "phone" });
  await tap(judging, "Open the console");
  await judging.waitForURL(/judge$/);
  const match = judging.url().split("/").at(-2) ?? "";
  const identities = ["lord", "minister", "outlaw", "outlaw", "usurper"];
  const players = identities.map((identity, n) => ({ identity, general: `custom:G${n}` }));
  await send(site.judge, match, { type: "cast", players }, { type: "kill", seat: 1, killer: 3 });
  await judging.getByRole("link", { name: "Back to the match day" }).click();
  await card(judging, "Table 1").getByText("The Outlaws win").waitFor();
  expect(await seat(card(judging, "Table 1"), 1).count()).toBe(0);

  await two.getByRole("link", { name: "Enter a paper" }).click();
  for (const [index, identity] of identities.entries()) {
    await page.getByLabel(`Role of seat ${index + 1}`).selectOption(identity);
  }
  await page.getByRole("radio", { name: "Lord's side" }).click();
  await page.getByLabel("MVP").selectOption("2");
  await page.getByRole("radio", { name: "As on the paper" }).click();
  await page.getByLabel("Result points of seat 2").fill("５。５");
  await page.getByLabel("Foul points of seat 2").fill("one");
  await page.getByText("The points of seat 2 must be numbers").waitFor();
  await page.getByLabel("Foul points of seat 2").fill("1");
  expect(await sidewaysOverflow(page)).toBe(0);
  await tap(page, "Save");
  await tap(page, /^Confirm/);
  await page.getByText("Confirmed").first().waitFor();
  await page.getByRole("link", { name: "Back to the match day" }).click();
  await two.getByText("Confirmed", { exact: true }).waitFor();
  await one.getByText("Unconfirmed").waitFor();
  await two.getByText("MVP").waitFor();
  await page.getByRole("radio", { name: "Points" }).click();
  const evening = card(page, "Players of the evening");
  await evening.getByText("1 match · 1 unconfirmed, not counted yet").waitFor();
  expect(await evening.getByRole("row").nth(1).innerText()).toMatch(/MVP.*4\.5/s);

  const standings = (await site.member.get(`/seasons/${fixture.seasonId}/standings`)).json();
  expect(standings).toMatchObject({
    matches: 1,
    drafts: 1,
    race: { players: { days: ["2099-03-06"] } },
  });
  expect(standings.players[0]).toMatchObject({ points: 4.5, mvp: 1 });
});

test("over plain HTTP, a match is a picture to press and a text to copy, with a warning", async () => {
  const match = await addMatch(site.db, site.club, played(site.judge.account));
  const page = await site.open(`/c/moon/matches/${match}`, {
    as: site.member,
    device: "phone",
    language: "zh",
  });
  expect(await page.evaluate("navigator.clipboard")).toBeUndefined();
  await tap(page, "分享");
  const picture = page.getByRole("img", { name: "Friday的分享图" });
  expect(await picture.getAttribute("src")).toMatch(/^data:image\/png;base64,.{50000}/);
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(1080);

  await page.getByRole("radio", { name: "文字" }).click();
  expect(await page.getByRole("dialog").getByRole("textbox").inputValue()).not.toContain("女巫救");
  await page.getByRole("checkbox", { name: "附上每一轮的经过" }).check();
  await page.getByText("这个链接只在同一个局域网").waitFor();
  await tap(page, "复制");
  await page.getByRole("button", { name: "已复制" }).waitFor();
  await page.goto("/c/moon");
  await page.evaluate(
    "document.body.append(Object.assign(document.createElement('textarea'), { id: 'chat' }))",
  );
  await page.locator("#chat").press("ControlOrMeta+v");
  const pasted = await page.locator("#chat").inputValue();
  for (const part of [
    "好人胜利",
    "9. 小林 预言家（第2夜 被刀） 🏆",
    "女巫救5号。",
    "4、5、8、10、11号投9号（5票）",
    match,
  ]) {
    expect(pasted).toContain(part);
  }
  expect(pasted).not.toContain("vote him out");
});
