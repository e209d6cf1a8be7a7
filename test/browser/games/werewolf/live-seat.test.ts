import { afterAll, expect, test } from "vitest";
import { sidewaysOverflow } from "../../../support/browser.ts";
import { button, liveSite, log, panel, peek, seatOn } from "../../../support/live.ts";
import { caption } from "../../../support/replay.ts";
import { act, ballot } from "../../../support/room.ts";

const site = await liveSite();
afterAll(site.close);

const noSheriff = { rules: { sheriff: false } };
const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

test("the card is in the page only while it is held, with the pack and past findings", async () => {
  const room = await site.room({ together: true });
  const [wolf, seer] = [await room.phone(1, { language: "zh" }), await room.phone(5)];
  expect(wolf.url()).toBe(site.origin + room.address);
  await room.start();
  await button(wolf, "准备好了").waitFor();
  expect(await wolf.locator("body").innerText()).not.toContain("狼");
  expect(await peek(wolf)).toBe("1号，你的身份是 狼人 狼队友：2号");

  await room.runTo("call seer");
  await heading(seer, "Seer awake");
  await button(seer, "Open").click();
  expect(await seatOn(seer, 5).isDisabled()).toBe(true);
  await seatOn(seer, 2).click();
  await button(seer, "Confirm: Check seat 2").waitFor();
  await room.settle();
  expect(room.phones[5].turn.answers).toEqual([]);
  await button(seer, "Confirm: Check seat 2").click();
  await panel(seer).getByText("Seat 2 is a wolf.").waitFor();
  await room.runTo("stand");
  await button(seer, "Stand").waitFor();
  expect(await seer.locator("body").innerText()).not.toMatch(/wolf|Seer/);
  expect(await peek(seer)).toBe("Seat 5, you are the Seer Night 1 Seat 2 is a wolf.");
});

test("until it is uncovered, a seat's screen is the same whatever its card", async () => {
  const room = await site.room({ ...noSheriff, together: true });
  const page = await room.phone(1);
  async function screensAs(layout: string, wolf: number) {
    const screens: string[] = [];
    async function look(title: string) {
      await heading(page, title);
      const tree = await page.locator("body").ariaSnapshot();
      screens.push(`${await page.title()}\n${tree.replace(/^.*timer.*$/m, "")}`);
    }
    await room.start(layout);
    await room.runTo("call werewolf");
    await room.phones[wolf].answer(act("knife", 3));
    await room.phones[wolf].answer({ type: "whisper", seat: wolf, words: { text: "three" } });
    await look("Werewolf awake");
    await room.runOut();
    await look("Witch awake");
    await room.runTo("aftermath");
    await room.runTo("speech 3");
    await room.runOut();
    await room.runTo("speech");
    await panel(page).getByText("Speaking").waitFor();
    // The lot decides who speaks first.
    screens.push(await page.locator("footer").ariaSnapshot(), await log(page).innerText());
    await room.control({ type: "break-off" });
    return screens;
  }
  const asVillager = await screensAs("VW VW seer witch hunter", 2);
  expect(asVillager.join()).toContain("Explode");
  expect(await screensAs("WW VV seer witch hunter", 2)).toEqual(asVillager);
  expect(await screensAs("witch W VV seer W hunter", 2)).toEqual(asVillager);
});

test("the pack picks and talks at night, and the replay shows the talk as one step", async () => {
  const room = await site.room(noSheriff);
  const [wolf, witch] = [await room.phone(1), await room.phone(6)];
  const match = await room.start();
  await room.runTo("call werewolf");
  await room.phones[2].answer(act("knife", 4));
  await room.phones[2].answer({ type: "whisper", seat: 2, words: { text: "<b>Four?</b>" } });
  await panel(wolf).getByText("Seat 2 chooses: Knife seat 4").waitFor();
  await wolf.getByLabel("Say to the pack").fill("Agreed.");
  await wolf.keyboard.press("Enter");
  await seatOn(wolf, 3).click();
  await seatOn(wolf, 4).click();
  await room.phones[2].sees(() => {
    return (
      room.phones[2].turn.answers.filter(({ facts }) => facts[0].act.target === 4).length === 2
    );
  });
  expect(await witch.locator("body").innerText()).not.toMatch(/Four|Agreed|Knife/);

  await room.runOut();
  await panel(witch).getByText("Seat 4 was knifed.").waitFor();
  await seatOn(witch, 2).click();
  await button(witch, "Confirm: Poison seat 2").click();
  await room.phones[6].sees(() => room.phones[6].turn.answers.length > 0);
  while (!room.phones[1].offers.includes("explode")) await room.runOut();
  await button(witch, "Explode").click();
  await button(witch, "Confirm: Explode").click();
  await button(wolf, "Explode").click();
  await button(wolf, "Confirm: Explode").click();
  await witch.getByRole("heading", { name: "Good wins · You won" }).waitFor();

  const replay = await site.open(`/c/moon/matches/${match}`, { as: site.member });
  await replay.getByRole("link", { name: "The pack talks: 2 lines." }).click();
  await caption(replay).getByText("2 <b>Four?</b>").waitFor();
  await caption(replay).getByText("1 Agreed.").waitFor();
});

test("a double tap claims once, a draft outlives a reload, and the clock sends what is left", async () => {
  const room = await site.room({ ...noSheriff, settings: { clocks: { speech: 60 } } });
  await room.start();
  await room.runTo("speech");
  const { seat } = room.spectator.turn.scene;
  const page = await room.phone(seat, { language: "zh" });
  await button(page, "跳预言家").dblclick();
  await button(page, "查杀").click();
  await page.getByRole("dialog").getByRole("button", { name: "3号" }).click();
  await log(page).getByText("报3号查杀").waitFor();
  expect(room.spectator.knowledge.claims.map(({ kind }) => kind)).toEqual(["role", "check"]);
  expect(await sidewaysOverflow(page)).toBe(0);
  const sizes = await page.getByRole("button").evaluateAll((all) => {
    return all.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
  });
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);

  await page.getByLabel("输入发言").fill("还没写完");
  site.clock.pass(59);
  await page.reload();
  await log(page).getByText("还没写完").waitFor();
});

test("an answer whose confirmation is lost is sent again under its id, and acts once", async () => {
  const room = await site.room(noSheriff);
  await room.start();
  await room.runTo("speech");
  const { seat } = room.spectator.turn.scene;
  const page = await room.phone(seat);
  const sent = [];
  await page.routeWebSocket(/socket/, (line) => {
    const server = line.connectToServer();
    let dead = false;
    line.onMessage((frame) => {
      dead ||= sent.push(JSON.parse(String(frame))) === 1;
      server.send(frame);
    });
    server.onMessage((frame) => dead || line.send(frame));
  });
  await page.reload();
  await page.getByLabel("Type your speech").fill("Only once.");
  await button(page, "Send").click();
  await button(page, "Done speaking").click();
  await room.spectator.sees(() => room.at !== `speech ${seat}`);
  await log(page).getByText("Only once.").waitFor();
  const answers = sent.filter(({ type }) => type === "answer");
  expect(answers.map(({ command }) => command.type)).toEqual(["speak", "speak", "pass"]);
  expect(answers[1]).toEqual(answers[0]);
  expect(await log(page).locator("blockquote").allInnerTexts()).toEqual(["Only once."]);
});

test("the table shows who is offline and who is awaited, and a pause says whose it is", async () => {
  const room = await site.room(noSheriff);
  const page = await room.phone(3);
  await room.start();
  await room.runTo("vote");
  await room.phones[2].answer(ballot(2, 1));
  room.phones[7].socket.close();
  await seatOn(page, 7).getByLabel("Offline").waitFor();
  const awaited = page.locator("[data-seat]", { has: page.getByLabel("Awaited") });
  const seats = await awaited.evaluateAll((all) => all.map(({ dataset }) => dataset.seat));
  expect(seats.join("")).toBe("134567");

  await room.control({ type: "pause" });
  await page.getByText("The host has paused the match.").waitFor();
  expect(await button(page, "Resume").count()).toBe(0);
  await seatOn(page, 1).click();
  await room.control({ type: "resume" });
  await room.spectator.sees(() => !room.spectator.turn.waitingFor.includes(3));
});

test("the first one back at a table that everyone left is told why it waits, and can go on", async () => {
  const room = await site.room(noSheriff);
  await room.start();
  for (const phone of room.phones) phone?.socket.close();
  await room.spectator.sees(() => room.spectator.turn.pause === "deserted");
  const page = await room.phone(3);
  await page.getByText("Everyone went offline, so the match paused.").waitFor();
  await button(page, "Resume").click();
  await room.spectator.sees(() => room.spectator.turn.pause === null);
});

test("a sheriff who is the hunter stands, picks the order, shoots and passes the badge", async () => {
  const room = await site.room({ together: true });
  const page = await room.phone(7);
  await room.start();
  await room.runTo("stand");
  await button(page, "Stand").click();
  await room.spectator.sees(() => !room.spectator.turn.waitingFor.includes(7));
  await room.runTo("order");
  await button(page, "Seat 6, downwards").click();
  await room.reach("lull");
  await room.runOut();
  expect(room.at).toBe("speech 6");
  await room.runTo("vote");
  await room.phones[1].answer(ballot(1, 7));
  await room.runTo("aftermath");
  await button(page, "Open").click();
  await seatOn(page, 1).click();
  await button(page, "Confirm: Shoot seat 1").click();
  await log(page).getByText("Seat 7, the hunter, shoots seat 1.").waitFor();
  await room.runTo("badge");
  await panel(page).getByText("Who gets the badge?").waitFor();
  expect(await seatOn(page, 1).isDisabled()).toBe(true);
  await seatOn(page, 5).click();
  await button(page, "Confirm: Badge to seat 5").click();
  await room.spectator.sees(() => room.spectator.knowledge.sheriff === 5);
});
