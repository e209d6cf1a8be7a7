import { afterAll, expect, test } from "vitest";
import { ConsoleDriver, consoleAt, storedMatch } from "../../../games/werewolf/support/console.ts";
import { reason, standard, table } from "../../../games/werewolf/support/match.ts";
import { testSite } from "../../../support/browser.ts";

const site = await testSite();
afterAll(site.close);

const nightOne = table(standard).night({ kill: 5, save: true, check: 1 });
const dayTwo = nightOne.elect(9).exile(1).night({ kill: 7 }).until("speeches day");
const finished = dayTwo.do({ type: "call-result", winner: "good", reason });
const record = ["Menu", "Correct a step"];

test("two roles are swapped after the match, and the check follows", async () => {
  const { thumb, stored } = await consoleAt(site, finished);
  await thumb.tap("Menu", "Swap two roles", 1, 6, "Swap");
  await thumb.sees("The seer checks seat 1: good.");
  await thumb.tap("Correct it");
  const { state } = await stored();
  expect([state.roles[1], state.roles[6]]).toEqual(["villager", "werewolf"]);
  expect(state.ending.winners).toContain(1);

  await thumb.tap("Undo", "Undo the correction");
  expect((await stored()).state.roles).toEqual(finished.state.roles);
});

test("a step that would be dropped is shown first, and can be mended in the same go", async () => {
  const { page, thumb, stored } = await consoleAt(site, dayTwo);
  await thumb.tap(...record, "The wolves knife seat 5.", "Enter it again", 6);
  const dropped = page.getByRole("list", { name: "Dropped steps" });
  await dropped.getByText("The witch saves seat 5.").waitFor();
  await thumb.tap("Enter this one again too", "Save 6");
  await thumb.sees("Every later step is kept.");
  await thumb.tap("Correct it");
  const { state, events } = await stored();
  expect(state.acts.map(({ target }) => target)).toEqual([6, 6, 1, 7]);
  expect(state.deaths).toEqual(dayTwo.state.deaths);
  expect(events).toHaveLength(dayTwo.steps.length + 1);
});

test("a step that no longer holds is dropped alone, and the one after it is mended", async () => {
  const shot = { type: "shoot", seat: 11, target: 4 };
  const match = nightOne.elect(9).exile(1).night({ kill: 11 }).do(shot).exile(2);
  const { page, thumb, stored } = await consoleAt(site, match);
  await thumb.tap(...record, "The wolves knife seat 11.", "Enter it again", 7);
  await page.getByLabel("Reason").fill("misheard");
  await thumb.tap("Drop only this one", "Enter this one again too", /^Confirm/);
  expect(await page.getByLabel("Reason").inputValue()).toBe("misheard");
  await thumb.tap("Correct it");
  expect((await stored()).state.deaths.map(({ seat }) => seat)).toEqual([1, 7, 2]);
});

test("a correction that drops steps says where the match will stand", async () => {
  const { thumb, stored } = await consoleAt(site, dayTwo);
  await thumb.tap(...record, /^Exile vote/, "Remove it");
  await thumb.sees("The match goes from “Day 2 · Speeches” to “Day 1 · Exile vote”.");
  await thumb.tap(/^Correct, and drop \d+$/);
  await thumb.sees("First tap a target");
  expect((await stored()).state.deaths).toEqual([]);
});

test("a missed withdrawal is added where it happened", async () => {
  const elected = nightOne.stand(1, 2, 9).vote({ 5: 9 });
  const { thumb, stored } = await consoleAt(site, elected);
  await thumb.tap(...record, /^Standing for sheriff/, "Add a step after it", "Withdraw", 2);
  await thumb.tap("Correct it");
  expect((await stored()).state.election).toMatchObject({ withdrawn: [2], elected: 9 });
});

test("a house rule, a player and the kind are put right", async () => {
  const { page, thumb, stored } = await consoleAt(site, dayTwo);
  await thumb.tap("Menu", "House rules", page.getByRole("radio", { name: "Everyone" }), "Save");
  await thumb.tap("Correct it", "Menu", "Players", "Seat 12: Choose", "Keyholder", "Save");
  await thumb.find(12).getByText("Keyholder").waitFor();
  await thumb.tap("Menu", "Kind and title", page.getByRole("radio", { name: "Void" }), "Save");
  expect(await stored()).toMatchObject({
    state: { rules: { lastWords: "all" }, deaths: dayTwo.state.deaths },
    players: [{ seat: 12, player: site.player.id }],
    kind: "void",
  });
});

test("an owner voids another judge's finished match without taking over", async () => {
  const { id, path } = await consoleAt(site, finished);
  const owner = new ConsoleDriver(await site.open(path, { as: site.owner, device: "phone" }));
  await owner.tap(owner.page.getByRole("radio", { name: "Void" }), "Save");
  await owner.sees("Saved.");
  expect(await storedMatch(site, id)).toMatchObject({ kind: "void", may: { judge: true } });
});

test("a match that ended a while ago is reopened only when the judge says so", async () => {
  const { thumb, stored } = await consoleAt(site, finished);
  await thumb.tap("Undo", "Cancel");
  expect((await stored()).over).toBe(true);
  await thumb.tap("Undo", "Undo the last step");
  expect((await stored()).over).toBe(false);
});
