import { afterAll, expect, test } from "vitest";
import { ConsoleDriver } from "../../games/werewolf/support/console.ts";
import { testSite } from "../../support/browser.ts";
import { drawnTable } from "../../support/drawn-table.ts";
import { sixRoles } from "../../support/match-day.ts";

const site = await testSite();
afterAll(site.close);
const drawn = await drawnTable(site);

async function onPhone(path: string, as = site.judge) {
  const page = await site.open(path, { as, device: "phone" });
  const value = (label: string) =>
    expect.poll(() => page.getByLabel(label, { exact: true }).inputValue());
  const stored = () =>
    page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])");
  return { page, thumb: new ConsoleDriver(page), value, stored };
}

test("New match outlasts Back and a reload, for its own account, until it is started", async () => {
  const { page, thumb, value, stored } = await onPhone("/c/moon/new");
  await thumb.tap("Build your own", "One more: Werewolf");
  await page.getByLabel("Title").fill("Friday");
  await thumb.tap(page.getByRole("link", { name: "Enter a paper" }));
  await page.getByLabel("Role of seat 1", { exact: true }).waitFor();
  await page.goBack();
  await thumb.sees("13 seats");
  await value("Title").toBe("Friday");

  await page.context().addCookies([{ ...site.owner.cookie, url: site.origin }]);
  await page.reload({ waitUntil: "networkidle" });
  await value("Title").toBe("");
  await page.context().addCookies([{ ...site.judge.cookie, url: site.origin }]);
  await page.reload();
  await value("Title").toBe("Friday");
  await thumb.tap("Start");
  await thumb.saved();
  expect(await stored()).not.toContain("fupan.draft");
});

test("a paper outlasts a reload, and asks before it saves a seating that has changed", async () => {
  const { page, thumb, value, stored } = await onPhone(
    `/c/moon/paper?day=${drawn.day}&sitting=1&table=1`,
  );
  for (const [index, role] of sixRoles.entries()) {
    await page.getByLabel(`Role of seat ${index + 1}`).selectOption(role);
  }
  await page.getByRole("radio").first().check();
  expect(await page.evaluate("JSON.stringify({ ...localStorage })")).not.toContain("witch");
  await page.reload();
  await value("Role of seat 6").toBe("witch");

  const reseated = await drawn.swapFirstTwo();
  await thumb.tap("Save");
  await thumb.sees(/^Seat 2: .1 → .1$/);
  expect(await thumb.find("Save").isDisabled()).toBe(true);
  await thumb.tap("Use the new seating", "Save");
  await thumb.sees("Saved.");
  expect((await drawn.read()).seats).toEqual(reseated);
  expect(await stored()).not.toContain("witch");
});

test("a scheme, a season and a room outlast a reload, and go on signing out", async () => {
  const { page, thumb, value, stored } = await onPhone(
    `/c/moon/seasons/${drawn.fixture.seasonId}?tab=scheme`,
    site.owner,
  );
  await thumb.tap("Change the scheme");
  await page.getByLabel("MVP", { exact: true }).pressSequentially("1.5");
  await page.reload();
  await value("MVP").toBe("1.5");

  await page.goto("/c/moon/seasons");
  await thumb.tap("New season");
  await page.getByRole("textbox").first().pressSequentially("Spring cup");
  await page.goBack();
  await thumb.tap("New season");
  expect(await page.getByRole("textbox").first().inputValue()).toBe("Spring cup");

  await page.goto("/c/moon/rooms?new=1");
  await thumb.tap("Build your own", "One more: Werewolf");
  await page.reload();
  await thumb.sees("13 seats");

  await page.goto("/account");
  await thumb.tap("Sign out");
  await page.waitForURL(`${site.origin}/`);
  expect(await stored()).not.toContain("fupan.draft");
});
