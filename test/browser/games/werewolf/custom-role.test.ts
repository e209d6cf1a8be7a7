import { afterAll, expect, test } from "vitest";
import { ConsoleDriver, storedMatch } from "../../../games/werewolf/support/console.ts";
import { sidewaysOverflow, testSite } from "../../../support/browser.ts";

const site = await testSite();
afterAll(site.close);

test("a swapping role is made on a phone, saved, changed, and gives the seer the swapped answer", async () => {
  const page = await site.open("/c/moon/new", { as: site.judge, device: "phone" });
  const thumb = new ConsoleDriver(page);
  await thumb.tap("Six seats", "Build your own", "One fewer: Guard");
  await page.getByLabel("Custom role").fill("Magician");
  await thumb.sees("This role is built in");
  await page.getByLabel("Custom role").fill("Juggler");
  await page.getByLabel("Give it a rule").check();
  await page.getByLabel("Effect").selectOption("swap");
  expect(await page.getByLabel("Called").locator("option").allTextContents()).toEqual([
    "Before: Werewolf",
  ]);
  expect(await sidewaysOverflow(page)).toBe(0);

  await page.reload();
  await thumb.tap("Build your own", "Add", "Save board and rules");
  await page.getByLabel("The board's name").fill("Friday");
  await thumb.tap("Save", "Edit: Juggler");
  await page.getByLabel("The same seat again").selectOption("never");
  await thumb.tap("Keep the change", "Save board and rules");
  await page.getByLabel("The board's name").fill("Friday");
  await thumb.tap("Replace", "Nine seats", "Friday");
  await thumb.sees("Delete “Friday”");

  // The juggler is 6, the wolves 1 and 2, and the seer 5. Seats 1 and 3 are swapped.
  await thumb.tap("Start", "As they wake on night 1", 6, 1, 3, 1, 2, 4, 5, 3);
  await thumb.sees("Seat 3 is a wolf: thumb down");
  await thumb.saved();
  const { state } = await storedMatch(site, page.url().split("/").at(-2));
  expect(state.board.at(-1).rule).toEqual({ effect: "swap", seats: 2, repeats: "never" });
});
