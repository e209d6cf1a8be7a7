import { afterAll, expect, test } from "vitest";
import { sidewaysOverflow } from "../../../support/browser.ts";
import { button, liveSite, log, panel, peek, seatOn } from "../../../support/live.ts";
import { act, ballot } from "../../../support/room.ts";

const site = await liveSite();
afterAll(site.close);

const noSheriff = { sheriff: false };

test("a thief takes a card, swaps two seats with it, and learns of his lover", async () => {
  const layout = "thief cupid W prince V V V | V magician";
  const room = await site.room({ layout, rules: noSheriff, together: true });
  const page = await room.phone(1);
  await room.start();
  await room.runTo("call thief");
  await button(page, "Open").click();
  await panel(page).getByText("The spare cards: Villager, Magician.").waitFor();
  await button(page, "Take Magician").click();
  await panel(page).getByText("Chosen: Take Magician.").waitFor();
  await room.runOut();
  await page.getByRole("heading", { name: "Cupid awake" }).waitFor();
  await button(page, "Open").click();
  await panel(page).getByText("You have nothing to do now.").waitFor();
  await room.phones[2].answer({ type: "act", skill: "lovers", targets: [1, 5] });
  await room.runOut();
  await panel(page).getByText("Everyone opens it now").waitFor();
  await button(page, "Open").click();
  await panel(page).getByText("You and seat 5 are lovers.").waitFor();

  await room.runOut();
  await page.getByRole("heading", { name: "Magician awake" }).waitFor();
  await button(page, "Open").click();
  for (const seat of [7, 3, 7, 6]) await seatOn(page, seat).click();
  await room.phones[1].sees(() => room.phones[1].turn.answers[0]?.command.targets[1] === 6);
  await room.runTo("vote");
  await room.phones[2].answer(ballot(2, 7));
  await room.runTo("ballots");
  await button(page, "Void the vote").waitFor();
  expect(await peek(page)).toMatch(
    /^Seat 1, you are the Magician Dealt as: Thief .*seat 5 are lovers.* Swap seats 3, 6$/,
  );

  const prince = await room.phone(4);
  await button(prince, "Void the vote").click();
  await button(prince, "Confirm: Void the vote").click();
  await room.reach("lull");
  expect(room.spectator.knowledge.votes).toMatchObject([{ voided: true }]);
});

test("a puppet's pages are those of the same seat when it is no puppet", async () => {
  const layout = "witch W V seer V V";
  const room = await site.room({ layout, rules: { ...noSheriff, puppet: true } });
  const page = await room.phone(1);
  async function screensWith(puppet: number) {
    const screens: string[] = [];
    async function look(sign: string) {
      await panel(page).getByText(sign).waitFor();
      const tree = await page.locator("main").ariaSnapshot();
      screens.push(tree.replaceAll(" [disabled]", ""), await peek(page));
    }
    await room.start();
    await room.runTo("call werewolf puppet");
    await room.phones[2].answer(act("puppet", puppet));
    await room.runOut();
    await look("Nobody was knifed.");
    await room.runTo("vote");
    await look("Whom to exile?");
    screens.push(await log(page).innerText());
    await room.control({ type: "break-off" });
    return screens;
  }
  const asPuppet = await screensWith(1);
  expect(asPuppet).toContain("Seat 1, you are the Witch");
  expect(asPuppet).toEqual(await screensWith(3));
});

test("the judge acts for a piper, overrules a check, and disqualifies a seat", async () => {
  const room = await site.room({
    layout: "V W seer piper V V V",
    people: 2,
    together: true,
    rules: { ...noSheriff, disqualified: "stays" },
    settings: { judged: true },
  });
  for (const seat of [3, 4, 5, 6, 7]) {
    await site.judge.put(`${room.path}/seats/${seat}`, { holder: "judge", name: `Q${seat}` });
  }
  const [page, villager] = [await room.open("", { as: site.judge }), await room.phone(1)];
  await room.start();
  await room.runTo("call seer");
  await panel(page).getByText("For seat 3:").waitFor();
  await seatOn(page, 2).click();
  for (const name of ["Overrule", /^good$/i]) await button(page, name).click();
  await panel(page).getByText("Seat 2 is good.").waitFor();

  await room.runOut();
  await panel(page).getByText("For seat 4:").waitFor();
  for (const seat of [5, 6]) await seatOn(page, seat).click();
  await button(page, "Act for seat 4 enchant 5, 6").waitFor();
  await room.runOut();
  await panel(page).getByText("Touch seats 5, 6").waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);

  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Rulings and corrections" }).click();
  await page.getByRole("link", { name: "Back to the room", exact: true }).waitFor();
  for (const name of ["Menu", "Disqualify (DQ)"]) await button(page, name).click();
  await seatOn(page, 1).and(page.locator(":visible")).click();
  await button(page, "Disqualify").click();
  await panel(villager).getByText("You are disqualified, and stay as a zombie").waitFor();
});
