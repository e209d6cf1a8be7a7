import { afterAll, expect, test } from "vitest";
import { consoleAt } from "../../games/werewolf/support/console.ts";
import { table } from "../../games/werewolf/support/match.ts";
import { button, liveSite, peek, seatOn } from "../../support/live.ts";
import { ballot } from "../../support/room.ts";

const site = await liveSite();
afterAll(site.close);

const rules = { sheriff: false };
const twelve = "WWWW VVVV seer witch hunter idiot";

/** Whether a tap at its middle would reach it, with no scrolling. */
function isInReach(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

test.each([twelve, `WW VVVV ${twelve}`])(
  "at 360×640, the answer is in reach: %s",
  async (layout) => {
    const short = { width: 360, height: 640 };
    const room = await site.room({ layout, rules });
    await room.start();
    await room.runTo("speech");
    const page = await room.phone(room.spectator.turn.scene.seat, { language: "zh" });
    await page.setViewportSize(short);
    await expect.poll(() => isInReach(button(page, "发言结束"))).toBe(true);
    expect(await button(page, "警徽流").count()).toBe(0);
    await room.runTo("vote");
    await expect.poll(() => isInReach(button(page, "弃票"))).toBe(true);

    const voting = table(layout, rules).night({}).do({ type: "close-speeches" });
    const judge = await consoleAt(site, voting, { language: "zh" });
    await judge.page.setViewportSize(short);
    await expect.poll(() => isInReach(button(judge.page, "弃票"))).toBe(true);
  },
);

test("a wolf who was offline finds the pack's talk on the card", async () => {
  const room = await site.room({ rules });
  await room.start();
  await room.runTo("call werewolf");
  await room.phones[2].answer({ type: "whisper", seat: 2, words: { text: "I will claim seer" } });
  await room.runTo("speech");
  expect(await peek(await room.phone(1))).toContain("Night 1 Seat 2: I will claim seer");
  expect(await peek(await room.phone(3))).not.toContain("claim");
});

test("the judge shows a player with no phone their card alone, and counts the sheriff's half", async () => {
  const room = await site.room({ settings: { judged: true } });
  await site.judge.put(`${room.path}/seats/7`, { holder: "judge" });
  const page = await room.open("", { as: site.judge });
  await room.start();
  await room.runTo("stand");
  await room.phones[5].answer({ type: "stand", seats: [5] });
  await room.runTo("vote");
  await room.phones[5].answer(ballot(5, 1));
  await seatOn(page, 1).getByText("1.5").waitFor();

  await button(page, "Show a card to a player with no phone").click();
  await page.getByRole("dialog").getByRole("button", { name: "Seat 7" }).click();
  const cover = page.getByRole("region", { name: /^Seat 7/ });
  await cover.getByRole("button").first().click();
  await cover.getByText("Hunter", { exact: true }).waitFor();
  expect(await page.locator("body").innerText()).not.toMatch(/Werewolf|Seer/);
});

test("words typed in a speech's last 2 seconds are sent", async () => {
  const room = await site.room({ rules, settings: { clocks: { speech: 3 } } });
  const page = await room.phone(3);
  await page.clock.install();
  await room.start();
  await page.clock.pauseAt((await page.evaluate("Date.now()")) + 5_000);
  await room.runTo("speech 3");
  await button(page, "Done speaking").waitFor();
  await page.clock.runFor(1_500);
  await page.getByRole("textbox").fill("Vote for 2.");
  await page.clock.runFor(1_200);
  await room.spectator.sees(() => room.spectator.facts.some(({ speech }) => speech));
  expect(JSON.stringify(room.spectator.all("feed").at(-1).texts)).toContain("Vote for 2.");
});
