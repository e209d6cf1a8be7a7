import { afterAll, expect, test } from "vitest";
import { indexClub } from "../../services/coach/moments/projection.ts";
import { played } from "../games/werewolf/support/friday.ts";
import { type Match, reason, table } from "../games/werewolf/support/match.ts";
import { outcomeOf, testApp } from "../support/app.ts";
import { addMatch } from "../support/matches.ts";
import { addChapter, addStudy, addTeams } from "./scene.ts";

const site = await testApp();
afterAll(site.close);
const { coach, owl, lark } = await addTeams(site);
const study = await addStudy(coach);
const rules = { sheriff: false };

/** Stores the match, and gives the place of the last command that uses this skill. */
async function stored(match: Match, skill: string) {
  const { commands } = match.do({ type: "call-result", winner: "good", reason });
  const id = await addMatch(site.db, site.club, {
    ...played(site.judge.account, commands),
    players: [],
  });
  const index = commands.findLastIndex((command) => "skill" in command && command.skill === skill);
  return { match: id, step: `c${index}` };
}

async function puzzleOf(match: Match, skill: string, viewer: number, best: string[]) {
  const chapter = await addChapter(coach, study, { ...(await stored(match, skill)), viewer, best });
  return { chapter, reply: await owl.get(`${chapter}/puzzle`) };
}

async function found(search: string) {
  await indexClub(site.db, site.club.id);
  const { moments } = (await site.member.get(`/moments?${search}`)).json();
  const party = (each) => (each ? `${each.seats.map(({ seat }) => seat)} ${each.group}` : "-");
  return moments.map(({ by, on }) => `${party(by)} > ${party(on)}`);
}

const trickery = table("WWW trickster VVVV seer witch magician prince", rules)
  .night({ swap: [1, 5], poison: 1 })
  .vote({ 6: 2 })
  .do({ type: "declare", skill: "void-vote", seat: 12 })
  .vote({ 6: 8 });

test("a skill that names two seats is answered with two, and is right if both are good", async () => {
  const { chapter, reply } = await puzzleOf(trickery, "swap", 11, ["swap:1", "swap:2", "swap:9"]);
  expect(reply.json().picks).toEqual({ least: 2, most: 2 });
  for (const choice of ["swap:1", "swap:1|swap:1", "swap:1|pass", "swap:1|swap:2|swap:9"]) {
    expect(outcomeOf(await owl.post(`${chapter}/answer`, { choice }))).toBe("400 no-such-option");
  }
  const solution = (await owl.post(`${chapter}/answer`, { choice: "swap:9|swap:1" })).json();
  expect(solution).toMatchObject({ choice: "swap:1|swap:9", played: ["swap:1", "swap:5"] });
  await lark.post(`${chapter}/answer`, { choice: "swap:1|swap:5" });
  const solved = async (pupil) => (await pupil.get(study)).json().chapters[0].solved;
  expect([await solved(owl), await solved(lark)]).toEqual([true, false]);
  const tooFew = { match: solution.match, step: solution.step, viewer: 11, best: ["swap:1"] };
  expect(outcomeOf(await coach.put(chapter, tooFew))).toBe("400 too-few-good");

  expect(await found("moment=swap")).toEqual(["11 god > 1 wolf", "11 god > 5 villager"]);
  expect(await found("moment=moved&what=poison")).toEqual(["10 god > 5 villager"]);
  expect(await found("moment=void-vote")).toEqual(["12 god > -"]);
  expect(await found("moment=ballot")).toEqual(["6 villager > 8 villager"]);
});

test("a card and a day skill are choices too", async () => {
  const labels = ({ reply }) => reply.json().options.map(({ label }) => label.zh);
  const theft = table("WW thief VV seer | witch V", rules).night({ steal: "witch" });
  expect(labels(await puzzleOf(theft, "steal", 3, ["steal:witch"])).sort()).toEqual([
    "女巫",
    "平民",
  ]);
  expect(await found("moment=steal&what=witch")).toEqual(["3 villager > -"]);
  expect(labels(await puzzleOf(trickery, "void-vote", 12, ["pass"]))).toEqual([
    "逆转投票",
    "不翻牌",
  ]);
});

test("a seat that is shown and stays was exiled, unless it was accused", async () => {
  const shielded = table("WWW phantom-king VVVV detective witch police-dog guard", rules).night({
    shield: true,
  });
  const accused = shielded
    .do({ type: "order", first: 1, direction: "up" })
    .do({ type: "declare", skill: "investigate", seat: 9 })
    .do({ type: "close-speeches" })
    .do({ type: "declare", skill: "accuse", seat: 9, target: 4 });
  const { reply } = await puzzleOf(accused, "accuse", 9, ["accuse:4"]);
  expect(reply.json().options.map(({ target }) => target)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12,
  ]);
  expect(await found("moment=accuse&on=wolf")).toEqual(["9 god > 4 wolf"]);
  expect(await found("moment=exiled&onRole=phantom-king")).toEqual([]);
  await stored(shielded.exile(4), "shield");
  expect(await found("moment=exiled&onRole=phantom-king")).toEqual(["- > 4 wolf"]);
});

test("a puppet's puzzle is the same bytes as if another seat were the puppet", async () => {
  const posed = async (puppet: number, check: number) => {
    const match = table("seer WW VVV witch", { ...rules, puppet: true })
      .night({ puppet, check })
      .exile(null)
      .night({ check: 6 });
    return (await puzzleOf(match, "check", 1, ["pass"])).reply.body;
  };
  const [asPuppet, asGood] = [await posed(1, 4), await posed(4, 4)];
  expect(asPuppet).toBe(asGood);
  expect(await posed(4, 5)).not.toBe(asGood);
  expect(await found("moment=turned")).toContain("- > 1 god");
  expect(await found("moment=check&by=wolf&round=1")).toEqual(["1 wolf > 4 villager"]);
});
