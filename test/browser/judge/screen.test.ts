import { afterAll, expect, test } from "vitest";
import { friday, placeOf, played, send } from "../../games/werewolf/support/friday.ts";
import { standard, table } from "../../games/werewolf/support/match.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { arrows } from "../../support/replay.ts";

const site = await testSite();
afterAll(site.close);

async function screenOf(commands, visitor = {}) {
  const match = await addMatch(site.db, site.club, played(site.judge.account, commands));
  const { screenKey } = (await site.judge.get(`/matches/${match}`)).json();
  const page = await site.open("/healthz", visitor);
  const frames = [];
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => frames.push(JSON.parse(payload)));
  });
  await page.goto(`/c/moon/matches/${match}/screen?key=${screenKey}`);
  const heading = (name) => page.getByRole("heading", { name, exact: true, level: 1 }).waitFor();
  return { match, page, frames, heading, play: (...more) => send(site.judge, match, ...more) };
}

const cardsShown = (page) => page.locator("[data-seat][data-known]").count();

test("the screen follows a match with no sign-in, and shows the roles only at its end", async () => {
  let reached = 2;
  const { page, frames, heading, play } = await screenOf(friday.commands.slice(0, reached));
  async function playThrough(wanted) {
    const from = reached;
    reached = placeOf(wanted) + 1;
    await play(...friday.commands.slice(from, reached));
  }

  await playThrough(({ skill }) => skill === "check");
  await heading("Close your eyes");
  expect(await arrows(page)).toEqual([]);

  await playThrough(({ type, seat }) => type === "speak" && seat === 6);
  await page.getByRole("region", { name: "Speaking" }).getByText("大熊").waitFor();
  await page.getByRole("timer").waitFor();
  const order = page.getByRole("list", { name: "Speaking order" }).getByRole("listitem");
  expect(await order.allInnerTexts()).toEqual(["1", "6", "9"]);

  await playThrough(({ type }) => type === "vote");
  await page.getByRole("img", { name: "4, 5, 8, 10, 11 for seat 9 (5 votes)" }).waitFor();
  await page.getByText("Sheriff: 9").waitFor();

  await playThrough(({ type }) => type === "pass-badge");
  await page.getByText("Sheriff: 11").waitFor();
  await page.getByText("Dead last night: seat 1, seat 9.").waitFor();
  expect(await cardsShown(page)).toBe(0);
  expect(JSON.stringify(frames)).not.toMatch(/"(dealt|acted|told|knife|poison|holdings)"/);

  await play(...friday.commands.slice(reached));
  await heading("Good wins");
  expect(await cardsShown(page)).toBe(12);
  expect(JSON.stringify(frames)).toContain('"holdings"');
});

test("other roles and another night give the same frames and markup, even to the judge", async () => {
  const worlds = [
    table(standard).night({ kill: 5, check: 1 }),
    table("VVVV seer witch hunter idiot WWWW").night({ kill: 1, poison: 5, ruled: [5] }),
  ];
  const seen = [];
  for (const world of worlds) {
    const [setUp, ...rest] = world.elect(9).exile(6).commands;
    const { match, page, frames, heading, play } = await screenOf([setUp], { as: site.judge });
    await heading("The deal");
    await play(...rest);
    await page.getByText("Seat 6 is exiled.").waitFor();
    const items = frames.flatMap((frame) => frame.items ?? []);
    const markup = await page.locator("main").innerHTML();
    seen.push({ items, markup: markup.replaceAll(match, "") });
  }
  expect(seen[0].markup).toContain("Dead last night: seat 5.");
  expect(seen[0]).toEqual(seen[1]);
});

test("a dropped line says so, and catches up by itself with steps and undos", async () => {
  const standing = table(standard).night().stand(1, 9);
  const phone = { device: "phone", language: "zh" };
  const { page, heading, play } = await screenOf(standing.commands, phone);
  await heading("警上发言");

  await page.context().setOffline(true);
  for (const socket of site.app.websocketServer.clients) socket.terminate();
  await page.getByText("正在重连").waitFor();
  await play({ type: "undo" }, { type: "stand", seats: [2, 3] });
  await page.getByText("上警的是1、9号。").waitFor();

  await page.context().setOffline(false);
  await page.getByText("上警的是2、3号。").waitFor();
  expect(await page.locator("main").innerText()).not.toMatch(/1、9|重连/);
  expect(await sidewaysOverflow(page)).toBe(0);
});

test("a replaced key, or none, shows nothing of the match", async () => {
  const { match, page, heading, play } = await screenOf(table(standard).commands);
  await heading("Before nightfall");
  await site.judge.post(`/matches/${match}/screen-key`);
  await play({ type: "nightfall" });
  await page.getByText("This link opens no match").waitFor();
  expect(await page.locator("[data-seat]").count()).toBe(0);

  const keyless = await site.open(`/c/moon/matches/${match}/screen`);
  await keyless.getByText("This link opens no match").waitFor();
});

test.each([
  [1920, 1080],
  [1024, 768],
])("at %i by %i a scattered vote of 18 seats fits with no scrolling", async (width, height) => {
  const voters = Array.from({ length: 17 }, (_, index) => index + 2);
  const tied = table("WWWWW VVVVVVVVV seer witch hunter idiot")
    .night({ kill: 1 })
    .elect(18)
    .vote(Object.fromEntries(voters.map((seat) => [seat, seat < 18 ? 2 + (seat % 8) : null])))
    .do({ type: "speak", seat: 2 });
  const { page, heading } = await screenOf(tied.commands);
  await page.setViewportSize({ width, height });
  await heading("Runoff speeches");
  expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(height);
  expect(await sidewaysOverflow(page)).toBe(0);
});

test("a silence stays up all day, and a debate has its two seats and one clock", async () => {
  const day = table("WW VV silencer debater", { sheriff: false })
    .night({ silence: 3 })
    .do({ type: "order", first: 3, direction: "up" }, { type: "speak", seat: 3 });
  const { page, heading, play } = await screenOf(day.commands);
  const floor = page.getByRole("region", { name: "Speaking" });
  await floor.getByText("silenced").waitFor();

  await play({ type: "declare", skill: "debate", seat: 6, target: 1 });
  await heading("Debate");
  await floor.getByRole("timer").waitFor();
  expect(await floor.locator("b").allInnerTexts()).toEqual(["6", "1"]);

  await play({ type: "close-speeches" }, { type: "settle-debate", won: true });
  await heading("Speeches");
  const order = page.getByRole("list", { name: "Speaking order" }).getByRole("listitem");
  expect(await order.allInnerTexts()).toEqual(["3", "4", "5", "6", "2"]);
  await page.getByText("Silenced today: seat 3.").waitFor();
});
