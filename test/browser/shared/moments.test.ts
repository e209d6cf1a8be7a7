import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { played, send } from "../../games/werewolf/support/friday.ts";
import { table } from "../../games/werewolf/support/match.ts";
import { testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { atStep } from "../../support/replay.ts";

const site = await testSite();
afterAll(site.close);

/** Notes each moment as it appears, since it may have gone before a test could look. */
async function watchMoments(page: Page): Promise<string[]> {
  const seen: string[] = [];
  await page.exposeFunction("sawMoment", (moment: string) => seen.push(moment));
  await page.addInitScript(`new MutationObserver(() => {
    const band = document.querySelector("[data-moment]");
    if (!band || band.noted) return;
    band.noted = true;
    const motion = band.getAnimations({ subtree: true }).length > 0 ? "moving" : "still";
    sawMoment([band.dataset.moment, motion, getComputedStyle(band).pointerEvents].join(" "));
  }).observe(document, { childList: true, subtree: true })`);
  return seen;
}

test("a moment comes once as it happens, takes no tap, and is still for reduced motion", async () => {
  const dealt = table("W VVVV seer", { sheriff: false });
  const dawn = dealt.night({ kill: 2 });
  const ended = dawn.exile(1);
  const match = await addMatch(site.db, site.club, {
    ...played(site.judge.account, dawn.commands.slice(0, -1)),
    players: ["A", "B", "C", "D", "E", "F"],
  });
  const page = await site.open("/healthz", { as: site.member });
  const seen = await watchMoments(page);

  await page.goto(`/c/moon/matches/${match}/screen`);
  await page.getByRole("heading", { name: "Close your eyes" }).waitFor();
  await send(site.judge, match, dawn.commands.at(-1));
  await expect.poll(() => seen).toEqual(["dawn moving none"]);
  await page.reload();
  await page.getByText("Dead last night: seat 2.").waitFor();
  await send(site.judge, match, ...ended.commands.slice(dawn.commands.length));
  const closing = page.locator("section", {
    has: page.getByRole("heading", { name: "Good wins" }),
  });
  await closing.waitFor();
  const winners = await closing.getByRole("listitem").allTextContents();
  expect(winners).toEqual([
    "2 Villager B",
    "3 Villager C",
    "4 Villager D",
    "5 Villager E",
    "6 Seer F",
  ]);
  const seer = closing.locator('use[href="#emblem-werewolf-seer"]');
  await expect.poll(() => seer.evaluate((use) => use.getBBox().width)).toBeGreaterThan(0);

  // In a replay, only a step forward brings one: not opening at it, and not going back.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`/c/moon/matches/${match}?step=999`);
  const last = Number(await page.getByRole("slider").inputValue());
  await page.keyboard.press("ArrowLeft");
  await atStep(page, last - 1);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => seen).toEqual(["dawn moving none", "win still none"]);
  await page.locator("[data-moment]").waitFor({ state: "detached" });
});
