import { afterAll, expect, test } from "vitest";
import { played } from "../../games/werewolf/support/friday.ts";
import { reason, table } from "../../games/werewolf/support/match.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { arrows, atStep, caption, openPanel } from "../../support/replay.ts";

const site = await testSite();
afterAll(site.close);

const voided = table("trickster WWW VVVV seer witch magician prince", { sheriff: false })
  .night({ trick: [2, 6], swap: [5, 8], kill: 5 })
  .exile(7);
const { commands } = voided
  .do({ type: "declare", skill: voided.prompt("declare").skill, seat: 12 })
  .exile(6)
  .do({ type: "call-result", winner: "good", reason });
const match = await addMatch(site.db, site.club, played(site.judge.account, commands));
const address = `/c/moon/matches/${match}`;
const dawn = 7;

test("a coach sees why a seat died, and a wolf only what it knew", async () => {
  const visitor = { as: site.member, device: "phone", language: "zh" } as const;
  const page = await site.open(`${address}?step=${dawn}`, visitor);
  await atStep(page, dawn);
  expect(await caption(page).innerText()).toContain("狼人刀5号，被魔术师换到8号，8号出局。");
  expect(await arrows(page)).toEqual(expect.arrayContaining(["swap 5 8 link", "knife 5 8 onward"]));
  expect(await page.locator('[data-seat="6"]').innerText()).toContain("诡术");
  expect(await (await openPanel(page, "票型")).innerText()).toMatch(/作废.*换到2号/s);
  expect(await sidewaysOverflow(page)).toBe(0);

  await page.goto(`${address}?as=3`);
  const rounds = await page.getByRole("region", { name: "战况" }).innerText();
  expect(rounds).toMatch(/狼人刀5号.*昨夜死亡的是8号.*作废.*2号被放逐/s);
  expect(rounds).not.toMatch(/换/);
});

test("a coach asks what if the magician had swapped another pair", async () => {
  const page = await site.open(`${address}?step=3`, { as: site.member, device: "phone" });
  await caption(page).getByText("The magician swaps seats 5, 8.").waitFor();
  await page.getByRole("link", { name: /^What if/ }).click();
  await page.getByText("Which two does the magician swap?").waitFor();
  for (const seat of [5, 1]) await page.locator(`[data-seat="${seat}"]`).click();
  await page.getByText("Whom do the wolves knife?").waitFor();
  await page.locator('[data-seat="5"]').click();
  await page.locator('[data-arrow="knife 5 1 onward"]').waitFor({ state: "attached" });
});
