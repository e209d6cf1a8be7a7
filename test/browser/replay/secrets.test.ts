import { readFile } from "node:fs/promises";
import { afterAll, expect, test } from "vitest";
import { friday, placeOf, played, players, send } from "../../games/werewolf/support/friday.ts";
import { reason, standard, table } from "../../games/werewolf/support/match.ts";
import { testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { atStep, caption, openPanel } from "../../support/replay.ts";

const site = await testSite();
afterAll(site.close);

const add = (commands, more = {}) => {
  return addMatch(site.db, site.club, { ...played(site.judge.account, commands), ...more });
};
const pageOf = (match) => `/c/moon/matches/${match}`;
const cardsShown = (page) => page.locator("[data-seat][data-known]").count();

/** The markup of the page under each of its panels, less the match's id and its hash. */
async function everything(page, match) {
  const markup = [await page.title()];
  for (const tab of await page.locator("button[aria-pressed]:not(:has(svg))").all()) {
    await tab.click();
    await page.getByRole("status").filter({ hasText: "Loading" }).waitFor({ state: "detached" });
    markup.push(await page.locator("main").innerHTML());
  }
  return markup
    .join("\n")
    .replaceAll(match, "")
    .replace(/[\da-f]{64}/g, "");
}

test("unspoiled, matches with other roles, nights, notes and endings look the same", async () => {
  const call = (winner) => ({ type: "call-result", winner, reason });
  const short = table(standard).night({ kill: 5, check: 1 }).elect(9).exile(6).do(call("wolves"));
  const long = table("VVVV seer witch hunter idiot WWWW")
    .night({ poison: 5 })
    .elect(9)
    .exile(6)
    .night({ kill: 1 })
    .do({ type: "claim", claim: { kind: "role", seat: 2, role: "seer" } })
    .exile(10)
    .do(call("good"));
  const note = { type: "annotate", step: "c2", note: { text: "seat 9 is a wolf" } };
  const matches = [
    await add(short.commands),
    await add([...long.commands, note, { type: "undo" }, call("good")]),
  ];

  async function shown(query) {
    const pages = [];
    for (const match of matches) {
      const page = await site.open(`${pageOf(match)}?step=6${query}`, { as: site.member });
      await atStep(page, 6);
      await page.getByRole("link", { name: "Statistics" }).waitFor();
      pages.push(await everything(page, match));
    }
    return pages;
  }
  const [one, other] = await shown("&unspoiled=1");
  expect(one).toContain("Dead last night: seat 5.");
  expect(one).toBe(other);
  expect(new Set(await shown("")).size).toBe(2);
});

test("the switch keeps the moment, and the end shows the roles", async () => {
  const page = await site.open(`${pageOf(await add())}?step=12`, { as: site.member });
  await page.locator("header").getByText("Good wins").waitFor();
  expect(await cardsShown(page)).toBe(12);

  await page.getByRole("button", { name: "Unspoiled" }).click();
  await page.waitForURL("**?step=9&at=*&unspoiled=1");
  await caption(page).getByText("Seat 9 is elected sheriff.").waitFor();
  expect(await cardsShown(page)).toBe(0);
  expect(await page.locator("main").innerText()).not.toMatch(/Good wins|Night 2|knife/);

  await page.keyboard.press("Home");
  await page.keyboard.press("End");
  await atStep(page, 9);
  for (let half = 0; half < 5; half++) await page.keyboard.press("Shift+ArrowRight");
  await page.locator("header").getByText("Good wins").waitFor();
  expect(await cardsShown(page)).toBe(12);
});

test("a running match shows its secrets to its judge alone, and is followed to its end", async () => {
  const until = placeOf(({ type }) => type === "stand");
  const match = await add(friday.commands.slice(0, until));
  const judge = await site.open(pageOf(match), { as: site.judge });
  await judge.getByRole("link", { name: "The wolves knife seat 5." }).waitFor();
  expect(await cardsShown(judge)).toBe(12);
  const resume = judge.getByRole("link", { name: "Continue" });
  expect(await resume.getAttribute("href")).toBe(`${pageOf(match)}/judge`);

  const owner = await site.open(pageOf(match), { as: site.owner });
  await caption(owner).getByText("Day breaks.").waitFor();
  expect(await cardsShown(owner)).toBe(0);
  expect(await everything(owner, match)).not.toMatch(/knife|Download/);
  await owner.getByRole("link", { name: "Take over" }).waitFor();

  await send(site.judge, match, ...friday.commands.slice(until));
  await caption(owner).getByText("the last wolf conceded").waitFor();
  expect(await cardsShown(owner)).toBe(12);
});

test("a player's link opens their replay and their own page, until it is revoked", async () => {
  const match = await add(undefined, { players: players.with(0, "Keyholder") });
  const page = await site.open(`${pageOf(match)}?key=${site.key}`, { device: "phone" });
  await page.getByRole("button", { name: "Next step" }).click();
  await page.waitForURL(`**?key=${site.key}&step=1&at=*`);

  const about = await openPanel(page, "Match");
  await about.getByRole("link", { name: "Keyholder" }).waitFor();
  const links = await about.getByRole("link").evaluateAll((all) => {
    return all.map((link) => link.getAttribute("href"));
  });
  expect(links).toEqual([
    `/api/clubs/moon/matches/${match}/sheet?key=${site.key}`,
    `/c/moon/players/${site.player.id}?game=werewolf&key=${site.key}`,
  ]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    about.getByRole("link", { name: "Download the sheet" }).click(),
  ]);
  const sheet = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(sheet).toMatchObject({ format: "fupan-sheet/1", result: { winner: "good" } });

  await site.owner.delete(`/players/${site.player.id}/link`);
  await page.reload();
  await page.locator("main [role=alert]").getByText("Ask a judge for a new one.").waitFor();
  expect(await cardsShown(page)).toBe(0);
});
