import { afterAll, expect, test } from "vitest";
import { ConsoleDriver, consoleAt, storedMatch } from "../../../games/werewolf/support/console.ts";
import { board, standard, table } from "../../../games/werewolf/support/match.ts";
import { testSite } from "../../../support/browser.ts";

const site = await testSite();
afterAll(site.close);

const dayOne = table(standard).night({ kill: 11 }).elect(9);

test("a club's own board is built, played and taken again", async () => {
  const page = await site.open("/c/moon/new", { as: site.judge, device: "phone" });
  const thumb = new ConsoleDriver(page);
  await thumb.tap("Six seats", "Build your own", "One fewer: Guard");
  await thumb.sees("A board has 6 to 18 seats; this one has 5.");
  expect(await thumb.find("Start").isDisabled()).toBe(true);
  await page.getByLabel("Custom role").fill(" <b>Piper ");
  await thumb.tap("Add", "Change", page.getByRole("radio", { name: "No kill" }));
  await thumb.tap(page.getByRole("radio", { name: "Friendly" }), "Seat 6: Choose", "Keyholder");
  await thumb.tap("Start", "Enter them now", 1, 2, 3, 4, "Confirm the roles", "Nightfall");
  await thumb.tap("They disagree", 5, 6, 1);
  await page.getByLabel("Note what it did").fill("Charms seat 2");
  await thumb.tap("Go on", "Ruling", 2, "Custom role", "Rule it so");
  await thumb.saved();
  const first = await storedMatch(site, page.url().split("/").at(-2));
  expect(first.state.roles[4]).toBe("custom:<b>Piper");
  expect(first.state.deaths).toMatchObject([{ seat: 2, cause: "ruling" }]);
  expect(first.state.acts).toMatchObject([{ skill: "check" }]);
  expect(first.texts[first.notes[0].note.textId]).toBe("Charms seat 2");

  await page.goto("/c/moon/new");
  await thumb.tap("Same table again", "Start");
  await thumb.saved();
  const { board, rules } = first.state;
  expect(await storedMatch(site, page.url().split("/").at(-2))).toMatchObject({
    kind: "friendly",
    players: [{ seat: 6, player: site.player.id }],
    state: { board, rules, round: 0 },
  });
});

test("a member is told that only judges start matches", async () => {
  const page = await site.open("/c/moon/new", { as: site.member });
  await page.getByRole("heading", { name: "Only a judge can start a match" }).waitFor();
});

test("the server deals, and each player can be shown one card", async () => {
  const { page, thumb, stored } = await consoleAt(site, board(standard));
  await thumb.tap("Let the server deal");
  await thumb.sees("Tap a seat to show its player the card");
  const { roles } = (await stored()).state;
  await thumb.tap(1, "Next: seat 2", "Tap to see your card");
  const card = await page.getByRole("region", { name: "Seat 2" }).locator("button h2").innerText();
  expect(card.toLowerCase()).toBe(roles[2]);
  await thumb.tap("Done");
  expect(await page.locator("[data-known]").count()).toBe(0);
});

test("with the roles hidden, two different deals look the same", async () => {
  const deals = [standard, "hunter witch seer idiot VVVV WWWW"];
  const moments = [
    (dealt) => dealt.night({ kill: 11 }, "witch"),
    (dealt) => dealt.night({ kill: 11 }).stand(1, 9),
    (dealt) => dealt.night({ kill: 11 }).elect(9),
  ];
  for (const reach of moments) {
    const [shown, hidden] = [new Set(), new Set()];
    for (const deal of deals) {
      const { page, thumb } = await consoleAt(site, reach(table(deal)));
      shown.add(await page.locator("body").ariaSnapshot());
      await thumb.tap("Hide the roles");
      await page.reload();
      await thumb.saved();
      if (await thumb.find("Explode").count()) await thumb.tap("Explode");
      hidden.add(await page.locator("body").ariaSnapshot());
      await page.close();
    }
    expect([shown.size, hidden.size]).toEqual([2, 1]);
  }
});

test("a wolf explodes, and only a wolf", async () => {
  const { thumb, stored } = await consoleAt(site, table(standard).night().stand(1, 9));
  await thumb.tap("Explode");
  expect(await thumb.enabledSeats()).toEqual([1, 2, 3, 4]);
  await thumb.tap(2);
  await thumb.sees("The election is put off until tomorrow.");
  expect((await stored()).state.deaths).toMatchObject([{ seat: 2, cause: "explode" }]);
});

test("the judge has the last word", async () => {
  const { page, thumb, stored } = await consoleAt(site, dayOne.until("vote"));
  await thumb.tap("For seat 1", 5, "Menu", "Move the badge", 10, "A foul", "Rule it so");
  await thumb.tap("Menu", "Note a claim", 10, "Calls", 2);
  await thumb.tap("Ruling", 2, "Custom role", "Rule it so", "No skill", "End the speeches");
  await thumb.tap("Menu", "Put a seat out", 6, "A foul", "Rule it so");
  await thumb.tap("Menu", "Call the result", page.getByRole("radio", { name: "Third side" }), 7, 3);
  await page.getByLabel("Reason").fill("The lovers");
  await thumb.tap("Rule it so");
  await thumb.sees("The judge calls the match (The lovers).");
  expect((await stored()).state).toMatchObject({
    sheriff: 10,
    claims: [{ kind: "call", seat: 10, target: 2 }],
    votes: [{ ballots: expect.arrayContaining([{ voter: 5, target: 1, weight: 1 }]) }],
    deaths: [{ seat: 11 }, { seat: 2, cause: "exile" }, { seat: 6, cause: "ruling" }],
    ending: { winner: "other", winners: [3, 7] },
  });
});

test("the timer runs on through a claim and a reload, and can be paused", async () => {
  const { page, thumb } = await consoleAt(site, dayOne.until("speeches day"));
  const shows = (face) => page.getByRole("timer").getByText(face, { exact: true }).waitFor();
  const start = Date.now();
  const after = (seconds) => page.clock.setFixedTime(start + seconds * 1_000);
  await after(0);
  await thumb.tap("From 12, upwards", "Next: seat 12");
  await after(30);
  await thumb.tap("Claims Seer");
  await shows("1:30");
  await page.reload();
  await shows("1:30");
  await thumb.tap(/Pause/);
  await after(100);
  await thumb.tap(/Resume/);
  await after(195);
  await shows("+0:05");
  await thumb.tap("Next: seat 1");
  await shows("2:00");
});

test("Enter on half of a known name makes no new player", async () => {
  const page = await site.open("/c/moon/new", { as: site.judge, device: "phone" });
  const thumb = new ConsoleDriver(page);
  await thumb.tap("Seat 1: Choose");
  await page.keyboard.insertText("Keyh");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("status").getByText("Keyh").waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Keyholder" }).waitFor();
  const { players } = (await site.judge.get("/players?search=Keyh")).json();
  expect(players.map(({ name }) => name)).toEqual(["Keyholder"]);
});

test("a custom role that dies may take a seat along, by a ruling", async () => {
  const exiled = table("W wolf:King VVV seer witch", { sheriff: false }).night().exile(2);
  const { thumb, stored } = await consoleAt(site, exiled);
  await thumb.tap("Takes a seat along", 3, "Custom role", "Rule it so");
  expect((await stored()).state.deaths).toMatchObject([{ seat: 2 }, { seat: 3, cause: "ruling" }]);
});
