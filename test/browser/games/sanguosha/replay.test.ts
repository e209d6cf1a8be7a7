import { afterAll, expect, test } from "vitest";
import { storeMatches } from "../../../../services/matches/bulk-store.ts";
import { timelineOf } from "../../../../web/games/sanguosha/replay/timeline/timeline.ts";
import { botLog } from "../../../games/sanguosha/support/bot-log.ts";
import { sidewaysOverflow, testSite } from "../../../support/browser.ts";
import { atStep, caption, openPanel, scriptKilobytes, swipe } from "../../../support/replay.ts";

const site = await testSite();
afterAll(site.close);

/** The first seed whose match lasts for some rounds. */
function longEnough(seed = 1) {
  const played = botLog(8, seed);
  return played.record.state.round >= 3 ? played : longEnough(seed + 1);
}

const { whole, record } = longEnough();
const halfway = { ...whole, events: whole.events.slice(0, Math.floor(whole.events.length / 2)) };
const [over, running] = (await storeMatches(site.db, site.club.id, [whole, halfway])).map(
  ({ id }) => `/c/moon/matches/${id}`,
);
const { frames } = timelineOf({ view: "full", ...whole }, "judge");
const last = frames.length - 1;
const turns = frames.filter(({ facts }) => facts[0].type === "turn-began");
const secondRound = turns.find(({ state }) => state.round === 2).index;
const identities = (page) => page.locator("[data-seat] [data-identity]").count();
const handCards = (page) => page.locator("[data-seat] [data-colour]").count();

test("the keys move by step, turn and round, with no request", async () => {
  const page = await site.open(over, { as: site.member });
  await atStep(page, 0);
  expect([await identities(page), await handCards(page)]).toEqual([8, 32]);
  expect(await scriptKilobytes(page)).toBeLessThan(300);
  const requests = [];
  // Counted at the server: the browser also reports what it takes from its cache.
  site.app.server.on("request", (request) => requests.push(request.url));

  const moves = [
    ["ArrowRight", 1],
    ["Shift+ArrowRight", turns[1].index],
    ["PageDown", secondRound],
    ["PageUp", 1],
    ["End", last],
  ];
  for (const [key, step] of moves) {
    await page.keyboard.press(key);
    await atStep(page, step);
  }
  expect(await caption(page).innerText()).toContain("The match is over.");
  await page.waitForURL(`**?step=${last}&at=*`);
  await page.getByRole("slider").fill("5");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await atStep(page, 6);
  expect(requests).toEqual([]);
});

test("the chart leads to the step at which a seat lost HP, and the arrow shows to whom", async () => {
  const page = await site.open(over, { as: site.member });
  const chart = await openPanel(page, "HP");
  const death = frames.find(({ facts }) => facts[0].type === "died");
  await chart
    .getByRole("link", { name: /death$/ })
    .and(page.locator(`[href*="step=${death.index}&"]`))
    .click();
  await atStep(page, death.index);

  const hit = frames.find(({ facts }) =>
    facts.some((fact) => fact.type === "damaged" && fact.source),
  );
  const { seat, source } = hit.facts.find((fact) => fact.type === "damaged");
  const lane = chart.getByRole("img", { name: /HP: / }).nth(seat - 1);
  const { width } = await lane.boundingBox();
  await lane.click({ position: { x: (width * hit.index) / frames.length, y: 20 } });
  await atStep(page, hit.index);
  await page.locator(`[data-arrow="harm ${source} ${seat}"]`).waitFor({ state: "attached" });
});

test("a phone swipes by step, and taps by turn and round", async () => {
  const page = await site.open(over, { as: site.member, device: "phone", language: "zh" });
  await atStep(page, 0);
  await swipe(page, -120);
  await atStep(page, 1);
  await page.getByRole("button", { name: "下一轮" }).tap();
  await atStep(page, secondRound);
  await page.getByRole("button", { name: "上一回合" }).tap();
  await atStep(page, turns.findLast(({ state }) => state.round === 1).index);
  for (const panel of ["战报", "体力", "本局"]) {
    expect(await (await openPanel(page, panel)).innerText()).not.toMatch(/\b[a-z]{3,}\b/);
    expect(await sidewaysOverflow(page)).toBe(0);
  }
});

test("unspoiled or still running, it shows no hand and no living identity but the Lord's", async () => {
  for (const address of [`${running}?step=1`, `${over}?step=1&unspoiled=1`]) {
    const page = await site.open(address, { as: site.member });
    await atStep(page, 1);
    expect([await identities(page), await handCards(page)]).toEqual([1, 0]);
    expect(await caption(page).innerText()).toMatch(/turn/);
    expect(await page.locator("main").innerText()).not.toMatch(/ wins?\b/);
  }
});

test("unspoiled, the chart reaches only as far as the reader has watched", async () => {
  const page = await site.open(`${over}?unspoiled=1`, { as: site.member });
  const deaths = (await openPanel(page, "HP")).getByRole("link", { name: /death$/ });
  expect(await deaths.count()).toBe(0);
  await page.getByRole("button", { name: "Unspoiled" }).click();
  await expect.poll(() => deaths.count()).toBe(record.state.deaths.length);
});
