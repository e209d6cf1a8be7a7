import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { sidewaysOverflow } from "../../../support/browser.ts";
import { button, liveSite, log, panel, peek, seatOn } from "../../../support/live.ts";
import { act, ballot, pass } from "../../../support/room.ts";

const site = await liveSite();
afterAll(site.close);

/** Seats 1 to 3 have phones, and the judge acts for the other four. */
async function judged(settings = {}) {
  const room = await site.room({
    people: 3,
    together: true,
    rules: { sheriff: false },
    settings: { judged: true, ...settings },
  });
  for (const seat of [4, 5, 6, 7]) {
    await site.judge.put(`${room.path}/seats/${seat}`, { holder: "judge", name: `Q${seat}` });
  }
  const page = await room.open("", { as: site.judge });
  const match = await room.start();
  const asks = (words: string) => panel(page).getByText(words).waitFor();
  async function moveOn() {
    const { n } = room.spectator.turn;
    const moved = room.spectator.sees(() => room.spectator.turn?.n !== n).then(() => true);
    // A tap is refused if the page has yet to hear of this turn.
    do await button(page, "Move on").click();
    while (!(await Promise.race([moved, sleep(5_000)])));
  }
  return { room, page, match, asks, moveOn };
}

test("with no clocks, the judge leads a night and a vote for a mix of phones and none", async () => {
  const { room, page, asks, moveOn } = await judged({ timed: false });
  const wolf = await room.phone(1);
  await asks("For seats 4, 5, 6, 7:");
  await button(page, "Ready").click();
  await button(wolf, "Ready").click();
  for (const seat of [2, 3]) await room.phones[seat].answer(pass);
  await wolf.getByRole("heading", { name: "Werewolf awake" }).waitFor();
  await button(wolf, "Open").click();
  await seatOn(wolf, 4).click();
  await button(page, "Act for seat 1 knife 4").waitFor();
  await moveOn();

  await asks("Seat 4 was knifed.");
  await button(page, "Save seat 4").click();
  await button(page, "Act for seat 6 save 4").waitFor();
  await moveOn();
  await asks("For seat 5: Whom does the seer check?");
  await seatOn(page, 2).click();
  await button(page, "Confirm: Check seat 2").click();
  await asks("Seat 2 is a wolf.");
  while (room.at !== "vote") await moveOn();

  await seatOn(wolf, 5).and(wolf.getByRole("button")).click();
  await room.phones[2].answer(ballot(2, 5));
  await button(page, "Act for seat 1 for 5").waitFor();
  await asks("For seat 4:");
  await seatOn(page, 1).dblclick();
  await asks("For seat 5:");
  expect(await sidewaysOverflow(page)).toBe(0);
  await button(page, "All the rest").click();
  await asks("For seats 3, 5, 6, 7:");
  await page.waitForTimeout(300);
  await seatOn(page, 2).click();
  await log(wolf).getByText("Seat 2 is exiled.").waitFor();
  await room.settle();
  const [{ ballots }] = room.spectator.knowledge.votes;
  expect(ballots.map(({ target }) => target)).toEqual([5, 5, 2, 1, 2, 2, 2]);

  await button(page, "Undo").click();
  await wolf.getByText("The judge has paused the match.").waitFor();
  expect(await log(wolf).innerText()).not.toContain("exiled");
});

test("the judge hides the roles, adds time, and rules from the console and comes back", async () => {
  const { room, page } = await judged();
  await room.runTo("call werewolf");
  await room.phones[1].answer(act("knife", 4));
  await button(page, "Act for seat 1 knife 4").waitFor();
  await button(page, "+30 s").click();
  await room.spectator.sees(() => room.spectator.turn.clock.seconds === 60);
  await button(page, "Hide the roles").click();
  await panel(page).getByText("Roles are hidden.").waitFor();
  expect(
    await page.locator("[data-known], .emblem, [data-arrow], [aria-label=Awaited]").count(),
  ).toBe(0);
  await room.runTo("speech");
  await log(page).getByText("Dead last night: seat 4.").waitFor();
  expect(await page.locator("[data-form], [role=log]").allInnerTexts()).not.toContainEqual(
    expect.stringMatching(/knife|Werewolf/),
  );

  await room.runTo("vote");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Rulings and corrections" }).click();
  const back = page.getByRole("link", { name: "Back to the room", exact: true });
  await back.waitFor();
  for (const name of ["Menu", "Put a seat out"]) await button(page, name).click();
  await seatOn(page, 5).and(page.locator(":visible")).click();
  for (const name of ["A foul", "Rule it so"]) await button(page, name).click();
  await room.spectator.sees(() => room.spectator.knowledge.deaths.length === 2);
  await back.click();
  await log(page).getByText("Seat 5 is out.").waitFor();
  await button(page, "Resume").click();
  await room.spectator.sees(() => room.spectator.turn.pause === null);

  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Rulings and corrections" }).click();
  await back.waitFor();
  for (const name of ["Menu", "Call the result"]) await button(page, name).click();
  await page.getByRole("radio", { name: "Wolves" }).check();
  await page.getByLabel("Reason").fill("Conceded");
  await button(page, "Wolves win").click();
  await room.reach("over");
  await back.click();
  await page.getByRole("heading", { name: "Wolves win" }).waitFor();
});

test("a seat goes to a new phone by its link, and the old phone is told", async () => {
  const { room, page } = await judged();
  const old = await room.phone(2);
  for (const name of ["Menu", "Hand over a seat", /^2 P2/]) await button(page, name).click();
  await page.getByLabel("Player", { exact: true }).fill("Newcomer");
  await button(page, "Hand to a phone").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await old.getByText("This device no longer has its seat.").waitFor();
  expect(await button(old, "Hold for card").count()).toBe(0);
  const fresh = await site.open(link, { device: "phone" });
  await seatOn(fresh, 2).getByText("Newcomer").waitFor();
  expect(await peek(fresh)).toBe("Seat 2, you are the Werewolf Your pack: seat 1");
});

test("a caster sees every role, but only after the delay, and until the judge ends it", async () => {
  const { page } = await judged({ timed: false });
  for (const name of ["Menu", "Caster's view"]) await button(page, name).click();
  await page.getByLabel("Delay").selectOption("30");
  await button(page, "Make the link").click();
  const caster = await site.open(await page.getByLabel("Link", { exact: true }).inputValue());
  await caster.getByText("The match appears here 30 seconds after it starts.").waitFor();
  site.clock.pass(30);
  await seatOn(caster, 5).getByText("Seer").waitFor();
  for (const name of ["Close", "Menu", "Caster's view", "End the view"]) {
    await button(page, name).click();
  }
  await caster.getByText("This caster's link no longer works").waitFor();
});
