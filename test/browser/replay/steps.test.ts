import { afterAll, expect, test } from "vitest";
import { played, speech } from "../../games/werewolf/support/friday.ts";
import { standard, table } from "../../games/werewolf/support/match.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import {
  arrows,
  atStep,
  caption,
  openPanel,
  scriptKilobytes,
  swipe,
} from "../../support/replay.ts";

const site = await testSite();
afterAll(site.close);
const address = `/c/moon/matches/${await addMatch(site.db, site.club, played(site.judge.account))}`;
const last = 43;

async function openAt(step, visitor = {}) {
  const page = await site.open(`${address}?step=${step}`, { as: site.member, ...visitor });
  await atStep(page, step);
  return page;
}

test("a replay loads under 300 kB of script, in the longer language and with a video", async () => {
  const video = { url: "https://videos.test/friday.mp4", timed: false, anchors: [] };
  const path = `${address.replace("/c/moon", "")}/video`;
  await site.judge.put(path, video);
  const page = await openAt(0, { language: "zh" });
  await page.getByRole("link", { name: /^打开录像/ }).waitFor();
  expect(await scriptKilobytes(page)).toBeLessThan(300);
  await site.judge.delete(path);
});

test("keys step forward and back, by nights and days, and to either end", async () => {
  const page = await openAt(0);
  const keys = [
    ["ArrowLeft", 0],
    ["ArrowRight", 1],
    ["Shift+ArrowRight", 5],
    ["ArrowLeft", 4],
    ["Shift+ArrowLeft", 1],
    ["End", last],
    ["ArrowRight", last],
    ["Home", 0],
  ];
  for (const [key, step] of keys) {
    await page.keyboard.press(key);
    expect(await page.getByRole("slider").inputValue(), key).toBe(String(step));
  }
});

test("a whole match is stepped through with no request, and each step has an address", async () => {
  const page = await openAt(0);
  await page.clock.install();
  await page.reload({ waitUntil: "networkidle" });
  await atStep(page, 0);
  await page.getByRole("link", { name: "Statistics" }).waitFor();
  await page.getByRole("link", { name: / · Member$/ }).waitFor();
  const requests = [];
  // Counted at the server: the browser also reports what it takes from its cache.
  site.app.server.on("request", (request) => requests.push(request.url));
  for (let step = 1; step <= last; step++) {
    await page.keyboard.press("ArrowRight");
    await atStep(page, step);
    if (step % 10 === 0 || step === last) await page.waitForURL(`**?step=${step}&at=*`);
  }
  await page.clock.runFor(60_000);

  const { pathname, search } = new URL(page.url());
  await page.reload();
  await caption(page).getByText("the last wolf conceded").waitFor();
  expect(requests[0]).toBe(pathname + search);
});

test("an address past the end shows the end, and nonsense shows the start", async () => {
  await atStep(await site.open(`${address}?step=999`, { as: site.member }), last);
  await atStep(await site.open(`${address}?step=-3x`, { as: site.member }), 0);
});

test("on a phone a swipe steps, and a scroll does not", async () => {
  const page = await openAt(3, { device: "phone", language: "zh" });
  await swipe(page, -120);
  await atStep(page, 4);
  await caption(page).getByText("预言家验2号：查杀。").waitFor();
  await swipe(page, 120);
  await atStep(page, 3);
  await swipe(page, -50, -150);
  await page.waitForFunction("scrollY > 0");
  expect(await page.getByRole("slider").inputValue()).toBe("3");
  expect(await sidewaysOverflow(page)).toBe(0);
});

test("on a phone, stepping on from deep in a long speech shows the start of the next", async () => {
  const long = (seat) => ({ type: "speak", seat, speech: { text: "我是好人。".repeat(300) } });
  const { commands } = table(standard, { sheriff: false }).night().do(long(1), long(2));
  const match = await addMatch(site.db, site.club, played(site.judge.account, commands));
  const page = await site.open(`/c/moon/matches/${match}`, { as: site.member, device: "phone" });
  await page.getByRole("link", { name: "Seat 1's speech" }).click();
  expect(await page.evaluate("scrollY")).toBe(0);

  await page.evaluate("scrollTo(0, 1200)");
  await swipe(page, -120);
  await caption(page).getByText("小鹿").waitFor();
  const controls = await page.getByRole("group", { name: "Replay controls" }).boundingBox();
  expect(controls.y).toBeGreaterThanOrEqual(0);
  expect((await caption(page).boundingBox()).y).toBeGreaterThanOrEqual(controls.height);
});

test("the slider is dragged to a step, and a key then moves it by one", async () => {
  const page = await openAt(0);
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 8 });
  await page.mouse.up();
  await atStep(page, last);
  await page.keyboard.press("ArrowLeft");
  expect(await page.getByRole("slider").inputValue()).toBe(String(last - 1));
});

test("autoplay goes on until it is paused, and stops at the end", async () => {
  const page = await openAt(last - 3);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.clock.runFor(1_800);
  await atStep(page, last - 2);

  await page.getByRole("button", { name: "Pause" }).click();
  await page.clock.runFor(60_000);
  expect(await page.getByRole("slider").inputValue()).toBe(String(last - 2));

  await page.getByRole("button", { name: "Speed: 1×" }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  for (const step of [last - 1, last]) {
    await page.clock.runFor(900);
    await atStep(page, step);
  }
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
});

test("the table is dark at night, with an arrow for each skill and then each ballot", async () => {
  const page = await openAt(4);
  const dark = page.locator("[data-form][data-theme=dark]");
  expect(await dark.count()).toBe(1);
  expect((await arrows(page)).slice(3)).toEqual(["knife 4 5", "antidote 10 5", "check 9 2"]);

  await page.getByRole("link", { name: "Seat 9 is elected sheriff. 5 : 3" }).click();
  await atStep(page, 12);
  expect(await dark.count()).toBe(0);
  expect(await arrows(page)).toEqual(expect.arrayContaining(["ballot 4 9", "ballot 12 null"]));
});

test("the grid has every ballot, and its columns lead to their votes", async () => {
  const page = await openAt(0);
  const grid = await openPanel(page, "Ballots");
  const ballotsOf = (name) => grid.getByRole("row", { name }).getByRole("cell").allInnerTexts();
  expect(await ballotsOf("老周")).toEqual(["9", "2", "7", "7"]);
  expect(await ballotsOf("可可")).toEqual(["1", "9", "abst.", ""]);
  expect(await ballotsOf("Most votes")).toEqual(["9", "2", "3 = 7", "3"]);
  await grid.getByRole("link", { name: "Day 2 Runoff" }).click();
  await caption(page).getByText("Seat 3 is exiled.").waitFor();
});

test("a claim leads to its speech, whose words stay words", async () => {
  const page = await openAt(0, { language: "zh" });
  const claims = await openPanel(page, "表态");
  await claims.getByText("站边9号").waitFor();
  await claims.getByRole("link", { name: "警徽流 3 → 8" }).click();
  expect(await caption(page).locator("blockquote").innerText()).toBe(speech);
  expect(await caption(page).innerText()).toMatch(/小林.*1:35.*跳预言家.*报2号查杀/s);
});
