import { readdirSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { demoClubOf } from "../../../services/simulation/demo.ts";
import { played } from "../../games/werewolf/support/friday.ts";
import { callerOf } from "../../support/app.ts";
import { accessibilityFaults } from "../../support/axe.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";

const site = await testSite();
afterAll(site.close);

const judge = site.owner.account;
const size = { werewolf: 8, sanguosha: 1 };
const club = await demoClubOf(site.db, judge.id, { language: "zh", visibility: "public", size });
const owner = callerOf(site.app, site.owner.headers, club.slug);
const read = async (path: string) => (await owner.get(path)).json();

const { results, leaders } = await read("/front-page");
const { commands } = played(judge);
const [setUp] = commands;
const sample = {
  club: club.slug,
  match: results.find(({ game }) => game === "werewolf").id,
  season: leaders.season.id,
  player: leaders.players[0].id,
  team: leaders.teams[0].id,
  day: (await read("/schedule")).days.findLast(({ over }) => over > 0).id,
  study: (await read("/studies")).studies[0].id,
};
const home = `/c/${club.slug}`;
const running = await addMatch(site.db, club, {
  game: werewolf,
  judge,
  commands: commands.slice(0, 5),
});
const cardMatch = (await read("/matches?game=sanguosha")).matches[0].id;
const room = (await owner.post("/rooms", { game: "werewolf", setUp })).json().code;
const published = (await owner.post(`/seasons/${sample.season}/link`)).json().path;
const tabs = ["matches", "teams", "stages", "regulations", "scheme", "ledger"];

/** Where a route needs more than the sample's ids, or has further views. */
const views = {
  "/": ["/?all=1"],
  "/room": [`/room?code=${room}`],
  "/standings": [published],
  "/c/[club]/matches/[match]": [sample.match, cardMatch].map((id) => `${home}/matches/${id}`),
  "/c/[club]/matches/[match]/judge": [`${home}/matches/${running}/judge`],
  "/c/[club]/matches/[match]/screen": [`${home}/matches/${running}/screen`],
  "/c/[club]/seasons/[season]": ["", ...tabs].map(
    (tab) => `${home}/seasons/${sample.season}?tab=${tab}`,
  ),
};

const routes = readdirSync("web/app", { recursive: true })
  .filter((file) => file.endsWith("page.tsx"))
  .map((file) => `/${file.replace(/\/?page\.tsx$/, "")}`);

const addresses = routes.flatMap((route) => {
  return views[route] ?? route.replace(/\[(\w+)\]/g, (_, name) => sample[name]);
});

// One phone visits them all: a new one for each would compile the scripts afresh.
test("every page passes axe in light and dark, and fits a phone", {
  timeout: 400_000,
}, async () => {
  const page = await site.open("about:blank", { as: site.owner, device: "phone", language: "zh" });
  for (const address of addresses) {
    await page.goto(address, { waitUntil: "networkidle" });
    await page.getByRole("heading").first().waitFor({ state: "attached" });
    await expect.poll(() => page.getByText("加载中…").count()).toBe(0);
    expect.soft(await accessibilityFaults(page), address).toEqual([]);
    expect.soft(await sidewaysOverflow(page), address).toBe(0);
  }
});

test("faint words in the dark theme alone are found", async () => {
  const page = await site.open("/sign-in");
  await page.getByRole("heading", { level: 1 }).evaluate((heading) => {
    heading.style.color = "#222";
  });
  expect(await accessibilityFaults(page)).toEqual([expect.stringMatching(/^dark, color-contrast/)]);
});
