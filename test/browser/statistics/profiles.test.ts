import { afterAll, expect, test } from "vitest";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addLeague, wonBy } from "../../support/league.ts";

const site = await testSite();
afterAll(site.close);
const spring = await addLeague(site, { name: "Spring" });
await spring.addTeam("Red", "Ann");
const opener = await spring.play(wonBy("wolves"), { playedOn: "2026-03-01" });
await spring.enter({ kind: "award", matchId: opener, seat: 1, award: "mvp" });
await spring.send("PUT", `${spring.path}/closed`, { closed: true });
const autumn = await addLeague(site, { name: "Autumn" });
await autumn.addTeam("Red", "Ann", "Cy");
await autumn.addTeam("Blue", "Bo");
for (const winner of ["wolves", "wolves", "good"] as const) {
  await autumn.play(wonBy(winner), { playedOn: "2026-09-01" });
}

test("from a season's teams to a team, a player, their earlier season and their card", async () => {
  const visitor = { as: site.member, device: "phone" } as const;
  const page = await site.open(`/c/moon${autumn.path}?tab=teams`, visitor);
  const figures = () => expect.poll(() => page.locator("main dd").allInnerTexts());
  await page.getByRole("link", { name: "Red" }).click();
  await figures().toEqual(["15", "#1", "2.5", "50%"]);
  const players = page.getByRole("region", { name: "Players" });
  const ann = players.getByRole("listitem").filter({ hasText: "Ann" });
  expect(await ann.innerText()).toMatch(/Won 2\/3\s+10\s+67% of all/);
  await page.getByRole("region", { name: "Other seasons" }).getByText("Spring").waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);

  await ann.getByRole("link").click();
  await figures().toEqual(["10", "#1", "3.33", "67%"]);
  await page.getByRole("link", { name: "Won 75% 3/4 #1 of 6", exact: true }).click();
  await page.getByText("Joint #1, highest first, of the 6 who had the chance").waitFor();
  await page.goBack();

  await page.getByLabel("Season shown").selectOption("Spring");
  await page.getByRole("list", { name: "Honours" }).getByText("×1").waitFor();
  const result = page.getByRole("link", { name: /Werewolf · Won · \+\d+ · MVP/ });
  expect(await result.getAttribute("href")).toContain(opener);
  await page.getByRole("button", { name: "Share card" }).click();
  const dialog = page.getByRole("dialog");
  const picture = await dialog.getByRole("img").boundingBox();
  expect(picture.height).toBeGreaterThan(picture.width * 1.4);
  await dialog.getByRole("radio", { name: "Text" }).click();
  const text = await dialog.getByRole("textbox").inputValue();
  expect(text).toMatch(/Ann\nSpring\n\nRed\n🏆 Spring · Red Champion\n.*MVP ×1\n.*Werewolf/s);
});

test("a player's link shows their banner and card, with no link to their team and no key in the card", async () => {
  const { path } = (await site.judge.post(`/players/${await autumn.idOf("Cy")}/link`)).json();
  const page = await site.open(`${path}&season=unknown`, { language: "zh" });
  await page.getByText("Red").first().waitFor();
  expect(await page.locator('main a[href*="/teams/"]').count()).toBe(0);
  await page.getByRole("button", { name: "分享战绩卡" }).click();
  await page.getByRole("dialog").getByRole("radio").nth(1).click();
  const text = await page.getByRole("dialog").getByRole("textbox").inputValue();
  expect(text).toMatch(/积分 5\n排名第.*\/players\//s);
  expect(text).not.toContain("key=");
});

test("a judge transfers a player from the team's page, and their points stay", async () => {
  const green = await autumn.addTeam("Green", "Di");
  const page = await site.open(`/c/moon/teams/${green}`, { as: site.judge, device: "phone" });
  await page.getByRole("button", { name: "Transfer from Green" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Di" }).click();
  await page.getByRole("dialog").locator("[type=submit]").click();
  await page
    .getByRole("region", { name: "Transfers" })
    .getByRole("link", { name: "Blue" })
    .waitFor();
  const players = page.getByRole("region", { name: "Players" });
  expect(await players.innerText()).toMatch(/Di\s+Has left\s+Won 1\/3\s+5\s/);
});
