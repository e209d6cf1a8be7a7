import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { sanguosha } from "../../../services/games/sanguosha/rules/game.ts";
import { arrangement } from "../../games/sanguosha/support/browser-table.ts";
import { placeOf, played } from "../../games/werewolf/support/friday.ts";
import { reason } from "../../games/werewolf/support/match.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { caption } from "../../support/replay.ts";

const site = await testSite();
afterAll(site.close);
const { db, club, judge, member } = site;

const tap = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const stepsIn = (page: Page) => page.locator("[data-branch]").getAttribute("data-branch");
const ending = (page: Page) =>
  page.getByRole("heading", { name: /(In this branch: |The ).* wins?$/ });

test("a coach reads the curve, poisons another seat, lets bots finish, and shares it", async () => {
  const id = await addMatch(db, club, played(judge.account));
  const record = async () => (await member.get(`/matches/${id}`)).body;
  const before = await record();
  const poison = `c${placeOf(({ skill }) => skill === "poison")}`;
  const page = await site.open(`/c/moon/matches/${id}?panel=curve`, {
    as: member,
    device: "phone",
  });

  await page.locator('[data-curve="done"]').waitFor({ timeout: 100_000 });
  await page.getByText("They hear no speeches.").waitFor();
  await page.getByRole("link", { name: /Seat 11 shot seat 7, who was good/ }).click();
  await expect.poll(() => caption(page).innerText()).toMatch(/shoots/);
  await tap(page, /^Night 2 · Good wins \d+%/);
  await page.getByRole("heading", { name: /^After Night 2 4 playouts/ }).waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);

  await page.getByRole("button", { name: /^Next/ }).click();
  await page.getByRole("link", { name: /^What if/ }).click();
  await page.waitForURL(new RegExp(`/branch\\?at=${poison}#`));
  await tap(page, /poison/i);
  await page.locator('[data-seat="3"]').click();
  await tap(page, "This night");
  await tap(page, "To the end");
  const result = await ending(page).innerText();
  await page.reload();
  expect(await ending(page).innerText()).toBe(result);

  const shared = await site.open(page.url(), { as: site.owner });
  expect(await ending(shared).innerText()).toBe(result);
  expect(await shared.getByRole("log").innerText()).toMatch(/poisons seat 3/);
  await tap(shared, "Undo");
  await tap(shared, "Undo");
  expect(await stepsIn(shared)).toBe("1");
  await shared.goto(page.url().slice(0, -30));
  await shared.getByText("Part of this address is missing").waitFor();

  const stranger = await site.open(page.url());
  await stranger.getByRole("link", { name: "Sign in" }).last().waitFor();
  expect(await stranger.locator("[data-seat]").count()).toBe(0);
  expect(await record()).toBe(before);
});

test("a Sanguosha branch is played by hand for both sides, and then by bots", async () => {
  const seats = [
    ["general", { hand: ["slash"] }],
    ["general", { hand: ["dodge"] }],
  ];
  const commands = [
    { type: "set-up", seats: 2, options: {} },
    arrangement({ seats }),
    { type: "pass" },
    { type: "call-result", winner: "outlaw", reason },
  ];
  const id = await addMatch(db, club, { game: sanguosha, judge: judge.account, commands });
  const page = await site.open(`/c/moon/matches/${id}/branch?at=c2`, {
    as: member,
    device: "phone",
  });
  const dock = page.locator("[data-asked]");

  await page.getByLabel("You play").selectOption({ label: "Every seat by hand" });
  await dock.getByRole("button", { name: /Slash/ }).first().click();
  await dock.locator('[data-answer="confirm"]').click();
  await page.locator('[data-asked="demand"] [data-answer="decline"]').click();
  await expect.poll(() => page.getByRole("log").innerText()).toMatch(/1 damage/);
  await tap(page, "To the end");
  const result = await ending(page).innerText();
  const steps = await stepsIn(page);
  await page.reload();
  expect([await ending(page).innerText(), await stepsIn(page)]).toEqual([result, steps]);
  expect(await sidewaysOverflow(page)).toBe(0);
});
