import { afterAll, expect, onTestFinished, test } from "vitest";
import { cardOf } from "../../../../services/games/sanguosha/rules/deck.ts";
import { victories } from "../../../../services/games/sanguosha/words/identities.ts";
import {
  card,
  cardSite,
  confirm,
  decline,
  dock,
  playUntil,
  question,
  seatsThatAre,
} from "../../../games/sanguosha/support/browser-table.ts";
import { sidewaysOverflow } from "../../../support/browser.ts";
import { button, log, seatOn } from "../../../support/live.ts";
import { openPhone } from "../../../support/phone.ts";

const site = await cardSite();
afterAll(site.close);

test("one person starts against bots in two taps, plays a match out, and finds it recorded", {
  timeout: 400_000,
}, async () => {
  const page = await site.open("/c/moon", { as: site.member, device: "phone" });
  await button(page, "Sanguosha with bots").click();
  await button(page, "Start").click();
  await dock(page).waitFor();
  const code = new URL(page.url()).searchParams.get("code");
  const { room } = (await site.member.get(`/api/rooms/${code}`)).json();
  expect(room.seats.map(({ holder }) => holder)).toEqual(["phone", ...Array(7).fill("bot")]);
  await site.member.post(`/rooms/${code}/controls`, { id: "end", type: "break-off" });

  // A smaller table is over sooner, and is set in the same room.
  await page.goto("/c/moon");
  await button(page, "Sanguosha with bots").click();
  await page.getByLabel("Players", { exact: true }).selectOption("3");
  await button(page, "Start").click();
  await dock(page).waitFor();
  expect(page.url()).toContain(code);
  const onlooker = await openPhone(site.host, code);
  onTestFinished(() => onlooker.socket.close());
  // Each new wait is given the time that a bot takes, which is far less than the player has.
  let wait = "";
  onlooker.socket.on("message", (data) => {
    const { turn } = JSON.parse(data);
    if (!turn || `${turn.n} ${turn.pause}` === wait) return;
    wait = `${turn.n} ${turn.pause}`;
    site.clock.pass(2);
  });
  site.clock.pass(2);

  const replay = page.getByRole("link", { name: "Open the replay" });
  expect(await playUntil(page, replay)).toBeGreaterThan(0);
  const { winner } = onlooker.facts.find(({ type }) => type === "ended").ending;
  await page.getByRole("heading", { name: victories[winner].en }).waitFor();
  expect(await page.getByRole("img", { name: "Identity unknown" }).count()).toBe(0);
  expect(await sidewaysOverflow(page)).toBe(0);
  await button(page, "Rematch").waitFor();

  await replay.click();
  await page.waitForURL(`**/matches/${onlooker.room.match.id}`);
  await seatOn(page, 1).getByText("Member").waitFor();
  await page.keyboard.press("End");
  await page.getByText(`The match is over. ${victories[winner].en}.`).first().waitFor();

  await page.goto("/c/moon/statistics?game=sanguosha&kind=bots");
  await page.getByText("1 finished match.").waitFor();
});

test("a card lights its targets; a conversion and Borrowed Weapon take their own", async () => {
  const room = await site.table({
    seats: [
      ["guan-yu", { hand: ["dodge", "borrowed-weapon"] }],
      ["zhang-fei"],
      ["lu-bu", { hand: ["slash"], equipment: ["crossbow"] }],
      ["ma-chao"],
    ],
  });
  const page = await room.phone(1);
  await card(page, "Dodge").click();
  expect(await seatsThatAre(page, "legal")).toEqual([2, 4]);
  expect(await dock(page).innerText()).toContain("Warrior Saint");
  await seatOn(page, 4).click();
  await confirm(page).click();
  await log(page).getByText("Guan Yu deals 1 damage to Ma Chao.").waitFor();
  await page.locator('[data-arrow="harm 1 4"]').waitFor({ state: "attached" });

  await card(page, "Borrowed Weapon").click();
  expect(await seatsThatAre(page, "picked")).toEqual([3]);
  expect(await seatsThatAre(page, "legal")).toEqual([2, 4]);
  await seatOn(page, 2).click();
  await confirm(page).click();
  const armed = await room.phone(3, { language: "zh" });
  await expect.poll(() => question(armed)).toBe("无懈可击？关羽的【借刀杀人】将对你生效");
  await decline(armed).click();
  await expect.poll(() => question(armed)).toBe("关羽借刀杀人：对张飞出【杀】，或交出武器");
  await button(armed, "交出武器").click();
  await card(page, "Crossbow").waitFor();

  // Only the Lord's identity is on the page, until the button is held.
  expect(await armed.locator("body").innerHTML()).not.toContain("反贼");
  await button(armed, "身份").hover();
  await armed.mouse.down();
  await armed.getByRole("heading", { name: "反贼" }).waitFor();
});

test("a Cancel All window says whether the trick stands, and the rest can be passed at once", async () => {
  const room = await site.table({
    seats: [
      ["sun-quan", { hand: ["arrow-rain", "slash"] }],
      ["gan-ning", { hand: ["cancel-all"] }],
      ["huang-gai", { hp: 1 }],
    ],
  });
  const [lord, other] = [await room.phone(1), await room.phone(2)];
  await card(lord, "Arrow Rain").click();
  await confirm(lord).click();
  await button(other, "Use Cancel All").click();
  await decline(lord).click();
  await expect.poll(() => question(lord)).toContain("Arrow Rain on Gan Ning stands cancelled");
  await button(lord, "Pass all").click();
  await expect.poll(() => question(lord)).toBe("Huang Gai is dying, and needs a Peach");
});

test("Stargaze puts cards back in the order tapped, and another's card is picked blind", async () => {
  const room = await site.table({
    seats: [["zhuge-liang"], ["xu-chu", { hand: ["peach"], equipment: ["dilu"] }], ["lu-bu"]],
    pile: ["slash", "dodge", "sabotage"],
    phase: "start",
  });
  const page = await room.phone(1);
  await button(page, "Use Stargaze").click();
  await card(page, "Sabotage").click();
  await card(page, "Slash").click();
  await button(page, "Put on top").click();
  await expect.poll(() => question(page)).toBe("Your turn to play");
  const { top, bottom } = room.phones[1].facts.find(({ type }) => type === "restacked");
  expect([...top, ...bottom].map((id) => cardOf(id).name)).toEqual(["sabotage", "slash", "dodge"]);

  await card(page, "Sabotage").click();
  await confirm(page).click();
  await room.phones[2].sees(() => room.phones[2].offers.length > 0);
  await room.phones[2].answer({ type: "pass" });
  await button(page, "Pass").click();
  await card(page, "Dilu").waitFor();
  await card(page, "Hand ×1").click();
  await confirm(page).click();
  await log(page)
    .getByText(/Xu Chu loses .*Peach/)
    .waitFor();
});

test("a free skill is accepted unasked once its switch is on", async () => {
  const room = await site.table({ seats: [["sun-quan"], ["zhou-yu"]] });
  const page = await room.phone(2);
  await page.getByLabel("Always use Brilliance").check();
  await room.phones[1].sees(() => room.phones[1].offers.length > 0);
  await room.phones[1].answer({ type: "pass" });
  await expect.poll(() => question(page)).toBe("Your turn to play");
  await seatOn(page, 2).getByRole("img", { name: "3 in hand" }).waitFor();
});

test("the judge sees every hand and answers for a seat; a spectator sees none", async () => {
  const room = await site.table({
    seats: [["zhou-yu", { hand: ["peach"] }], ["guo-jia"]],
    pile: ["duel", "harvest"],
    settings: { judged: true },
  });
  const spectator = await room.open("&as=spectator");
  await expect.poll(() => question(spectator)).toBe("Zhou Yu is playing…");
  expect(await spectator.locator("body").innerHTML()).not.toContain("Peach");

  const page = await room.open("", { as: site.judge, device: "desktop" });
  await expect.poll(() => seatOn(page, 1).innerText()).toContain("Peach");
  await button(page, "Zhou Yu").click();
  await button(page, "Deception").click();
  await confirm(page).click();
  await button(page, "Guo Jia").click();
  await button(page, "♠ spades").click();
  await button(page, "Use Legacy").click();
  await card(page, "Duel").click();
  await button(page, "Give").click();
  await button(page, "Keep").click();
  await expect.poll(() => seatOn(page, 1).innerText()).toContain("Duel");
  expect(await seatOn(page, 2).innerText()).toContain("Harvest");
});
