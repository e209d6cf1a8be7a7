import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../../../db/connection.ts";
import { makeBoard } from "../../../../services/games/werewolf/rules/board.ts";
import { cardsOf } from "../../../games/werewolf/support/match.ts";
import { addClub } from "../../../support/app.ts";
import { browserAt, sidewaysOverflow } from "../../../support/browser.ts";
import { migratedDatabase } from "../../../support/database.ts";
import { button, log, panel, peek, seatOn } from "../../../support/live.ts";
import { caption } from "../../../support/replay.ts";
import { serve } from "../../../support/servers.ts";

const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

/** A real server with real clocks and dice, and a room that a plain member has opened on it. */
async function club() {
  const { location, env, drop } = await migratedDatabase();
  onTestFinished(drop);
  const database = await openDatabase(location);
  const { member } = await addClub(null, database.db, "moon");
  await database.close();
  const server = await serve(env);
  const setUp = {
    type: "set-up",
    board: makeBoard(cardsOf("W VVVV seer")),
    rules: { sheriff: false },
  };
  // Only the night takes its whole time: the other waits end with their last answer.
  const settings = { clocks: { night: 8, speech: 600, vote: 600, skill: 1 } };
  const opened = await fetch(`${server.url}/api/clubs/moon/rooms`, {
    method: "POST",
    headers: { ...member.headers, "content-type": "application/json" },
    body: JSON.stringify({ game: "werewolf", setUp, settings }),
  });
  const { port } = new URL(server.url);
  const browser = await browserAt(Number(port));
  onTestFinished(browser.close);
  const restart = () => serve(env, "--port", port);
  return { ...browser, member, server, restart, code: (await opened.json()).code };
}

test("six phones play a whole match through a reload and a killed server, then see its replay", {
  timeout: 400_000,
}, async () => {
  const { open, member, server, restart, code } = await club();
  const phones = [];
  for (const [index, name] of names.entries()) {
    const page = await open(`/room?code=${code}`, {
      device: "phone",
      as: index ? undefined : member,
    });
    await page.getByLabel("Your name").fill(name);
    await button(page, "Sit down").click();
    await button(page, "Leave").waitFor();
    phones.push({ page, seat: index + 1, card: "" });
  }
  expect(await phones[1].page.evaluate("isSecureContext")).toBe(false);
  await button(phones[0].page, "Start the match").click();
  for (const phone of phones) {
    await button(phone.page, "Ready").waitFor();
    phone.card = await peek(phone.page);
  }
  const wolf = phones.find(({ card }) => card.includes("Werewolf"));
  const seer = phones.find(({ card }) => card.includes("Seer"));
  const [victim, ...villagers] = phones.filter(({ card }) => card.includes("Villager"));
  for (const { page } of phones) await button(page, "Ready").click();

  await seatOn(wolf.page, victim.seat).and(wolf.page.getByRole("button")).click();
  await seatOn(seer.page, wolf.seat).and(seer.page.getByRole("button")).click();
  await button(seer.page, `Confirm: Check seat ${wolf.seat}`).click();
  await log(seer.page).getByText(`Dead last night: seat ${victim.seat}.`).waitFor();

  await seer.page.reload();
  await log(seer.page).waitFor();
  expect(await peek(seer.page)).toContain(`Night 1 Seat ${wolf.seat} is a wolf.`);

  await Promise.all(
    phones.map(async ({ page, seat }) => {
      await button(page, "Done speaking").waitFor({ timeout: 120_000 });
      if (seat === seer.seat) {
        await button(page, "Claims Seer").click();
        await page.getByLabel("Type your speech").fill("I am the seer.");
        await button(page, "Send").click();
      }
      await page.getByLabel("Type your speech").fill(`That is all from ${seat}.`);
      await button(page, "Done speaking").click();
    }),
  );

  const [early, during, late] = villagers;
  const vote = ({ page }) => seatOn(page, wolf.seat).and(page.getByRole("button")).click();
  await vote(early);
  await seatOn(late.page, early.seat).getByLabel("Awaited").waitFor({ state: "detached" });
  await server.kill();
  await vote(during);
  await during.page.getByText("Your answer goes out once you are back.").waitFor();
  await restart();
  await seatOn(late.page, during.seat).getByLabel("Awaited").waitFor({ state: "detached" });
  await panel(early.page).getByText(`Chosen: Vote for seat ${wolf.seat}.`).waitFor();
  expect(await log(late.page).getByText("I am the seer.").count()).toBe(1);
  expect(await sidewaysOverflow(late.page)).toBe(0);
  await vote(late);
  await vote(seer);
  await button(wolf.page, "Abstain").click();

  await wolf.page.getByRole("heading", { name: "Good wins · You lost" }).waitFor();
  // The club is private, and this player has no account.
  const { page } = villagers.find(({ seat }) => seat !== 1);
  await page.getByRole("heading", { name: "Good wins · You won" }).waitFor();
  await page.getByRole("link", { name: "Open the replay" }).click();
  await page.getByRole("link", { name: `Seat ${seer.seat}'s speech, with claims` }).click();
  await caption(page).getByText("I am the seer.").waitFor();
  expect(await caption(page).locator("blockquote").innerText()).toBe(
    `I am the seer.\nThat is all from ${seer.seat}.`,
  );
  expect(await seatOn(page, wolf.seat).innerText()).toMatch(
    new RegExp(`${names[wolf.seat - 1]}\\s+Werewolf`),
  );
  expect(page.url()).not.toContain("key");
});
