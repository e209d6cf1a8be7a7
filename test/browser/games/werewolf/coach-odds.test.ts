import { afterAll, expect, test } from "vitest";
import { placeOf, played } from "../../../games/werewolf/support/friday.ts";
import { sidewaysOverflow, testSite } from "../../../support/browser.ts";
import { addMatch } from "../../../support/matches.ts";
import { caption, openPanel } from "../../../support/replay.ts";

const site = await testSite();
afterAll(site.close);

const match = await addMatch(site.db, site.club, played(site.judge.account));
const address = `/c/moon/matches/${match}`;
const exile = `c${placeOf((command) => command.type === "vote" && command.ballots[1] === 9)}`;

/** As the figures count them. */
async function falseSeers() {
  const rows = site.db.selectFrom("match_seats").where("match_id", "=", match).orderBy("seat");
  const seats = await rows.select(["seat", "figures"]).execute();
  return seats.filter(({ figures }) => figures.plays.falseClaimed?.[0]).map(({ seat }) => seat);
}

test("a coach reviews a match through a seat's eyes, assumes, and adds a claim", async () => {
  const page = await site.open(`${address}?at=${exile}`, { as: site.owner, device: "phone" });
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const seat = (number: number) => page.locator(`[data-seat="${number}"]`);
  const view = page.getByRole("combobox", { name: "View" });
  await caption(page).getByText("Seat 2 is exiled.").waitFor();
  expect(await seat(3).innerText()).toContain("Werewolf");

  await view.selectOption("9");
  expect(await seat(3).innerText()).not.toContain("Werewolf");
  expect(await seat(9).innerText()).toContain("Seer");
  expect(await seat(2).innerText()).toContain("saw: wolf");
  await page.waitForURL(/as=9/);
  const analysis = await openPanel(page, "Analysis");
  await button(/^What could be known/).click();
  await analysis.getByText("25,200 deals fit").waitFor();
  expect((await analysis.boundingBox()).y).toBeLessThan(150);

  await button("Assume").click();
  for (const name of ["Seat 3", "Seat 4", "Exactly one", /^Assume exactly one of 3, 4/]) {
    await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }
  await analysis.getByText("11,760 of 25,200 deals are left").waitFor();
  await button("Believe 1 (Seer)").click();
  await page.reload();
  await analysis.getByText("The marked assumption contradicts what was known.").waitFor();
  const marked = analysis.getByRole("listitem").filter({ has: page.getByLabel("Contradiction") });
  expect(await marked.allInnerTexts()).toEqual(["1 is Seer"]);
  await view.selectOption("5");
  await analysis.getByText(/deals are left/).waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);

  await button(/^Back to all analysis/).click();
  await button(/^Claims and ballots/).click();
  await analysis.getByRole("link", { name: /Claims Seer\s*False/ }).waitFor();
  expect(await falseSeers()).toEqual([1]);
  await button("Add").click();
  for (const name of ["Seat 3", /^Claims? Seer/i, /^Add: Seat 3/]) {
    await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }
  await page.getByText(/^Added: Seat 3/).waitFor();
  await button("Close").click();
  expect(await falseSeers()).toEqual([1, 3]);
  await analysis
    .getByRole("link", { name: /Day 1\s*Claims Seer\s*False/ })
    .nth(1)
    .click();
  await caption(page).getByText("Seat 3 claims a role: Seer.").waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);

  await button("Unspoiled").click();
  expect(await button("Analysis").count()).toBe(0);
});

test("a member may read the claims and not change them, and a running match has no analysis", async () => {
  const page = await site.open(`${address}?at=gone&panel=board`, { as: site.member });
  await page.getByText("The step that this link names was removed").waitFor();
  await page.getByRole("region", { name: "Voting blocs" }).waitFor();
  expect(await page.getByRole("button", { name: /^(Add|Remove)$/ }).count()).toBe(0);

  const { commands, ...rest } = played(site.judge.account);
  const running = await addMatch(site.db, site.club, { ...rest, commands: commands.slice(0, -1) });
  await page.goto(`/c/moon/matches/${running}?as=1&panel=odds`);
  await page.getByRole("region", { name: "Rounds" }).waitFor();
  expect(await page.getByRole("combobox").count()).toBe(0);
  expect(await page.locator('[data-seat="1"]').innerText()).not.toContain("Werewolf");
});
