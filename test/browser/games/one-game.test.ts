import { readdirSync, readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { sanguosha } from "../../../services/games/sanguosha/rules/game.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { storeMatches } from "../../../services/matches/bulk-store.ts";
import { botLog } from "../../games/sanguosha/support/bot-log.ts";
import { played } from "../../games/werewolf/support/friday.ts";
import { testSite } from "../../support/browser.ts";
import { addMatch, wholeMatch } from "../../support/matches.ts";

const site = await testSite();
afterAll(site.close);
const judge = site.judge.account;

const sources = ["services", "web/app", "web/shared", "web/features", "web/games"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((path) => /\.(tsx?|json)$/.test(path))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

/** The Chinese phrases that only this game's folders have. No minifier touches them. */
function phrasesOf(game: string): string[] {
  const isOwn = ({ path }) => path.includes(`/games/${game}/`);
  const rest = sources.flatMap((source) => (isOwn(source) ? [] : source.text)).join();
  const phrases = sources.filter(isOwn).flatMap(({ text }) => text.match(/\p{sc=Han}{2,}/gu) ?? []);
  return [...new Set(phrases)].filter((phrase) => !rest.includes(phrase));
}

const cases = [
  {
    game: werewolf,
    other: sanguosha,
    finished: wholeMatch(played(judge)),
    setUp: played(judge).commands[0],
    cards: {},
  },
  {
    game: sanguosha,
    other: werewolf,
    finished: botLog(5, 1).whole,
    setUp: { type: "set-up", seats: 5, options: {} },
    cards: { physical: true },
  },
];

test.each(cases)("a page of $game.id fetches no script or words of $other.id", async (each) => {
  const { game, other, finished, setUp, cards } = each;
  const [over] = await storeMatches(site.db, site.club.id, [finished]);
  const commands = [{ ...setUp, ...cards }];
  const running = await addMatch(site.db, site.club, { game, judge, commands });
  const { code } = (await site.judge.post("/rooms", { game: game.id, setUp })).json();
  const [own, foreign] = [phrasesOf(game.id), phrasesOf(other.id)];

  for (const path of [
    `/c/moon/matches/${over.id}`,
    `/c/moon/matches/${running}/judge`,
    `/c/moon/statistics?game=${game.id}`,
    `/room?code=${code}`,
  ]) {
    const page = await site.open("about:blank", { as: site.judge, language: "zh" });
    const scripts: Promise<string>[] = [];
    page.on("response", (reply) => reply.url().endsWith(".js") && scripts.push(reply.text()));
    await page.goto(path);
    async function found(phrases: string[]) {
      const fetched = (await Promise.all(scripts)).join();
      return phrases.filter((phrase) => fetched.includes(phrase));
    }
    await expect.poll(async () => (await found(own)).length).toBeGreaterThan(100);
    await page.waitForLoadState("networkidle");
    // A script that came after this would still be being read as the page closed.
    page.removeAllListeners("response");
    expect(await found(foreign), path).toEqual([]);
  }
});
