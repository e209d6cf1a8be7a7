import { afterAll, expect, test } from "vitest";
import { friday, placeOf, played, send } from "../../games/werewolf/support/friday.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { addMatch } from "../../support/matches.ts";
import { caption, openPanel } from "../../support/replay.ts";

const site = await testSite();
afterAll(site.close);

const match = await addMatch(site.db, site.club, played(site.judge.account));
const address = `/c/moon/matches/${match}`;
const step = `c${placeOf((command) => command.skill === "check")}`;
const edits = [{ step, commands: [{ type: "act", skill: "check", target: 6 }] }];
await send(site.judge, match, { type: "undo" }, friday.commands.at(-1));
await send(
  site.owner,
  match,
  { type: "take-over" },
  { type: "correct", edits, dropping: 0, reason: { text: "misread" } },
  { type: "annotate", step, note: { text: "asked twice" } },
);

test("the history says who changed what, and why", async () => {
  const history = await openPanel(await site.open(address, { as: site.member }), "Changes");
  const [undo, takeOver, correction, ...rest] = await history.getByRole("listitem").allInnerTexts();
  expect(undo).toMatch(/^Judge undid.*The judge calls the match/s);
  expect(takeOver).toMatch(/^Olive took over/);
  expect(correction).toMatch(/^Olive corrected.*Reason: misread/s);
  expect(rest).toEqual([]);
  expect(await history.locator("del").last().innerText()).toContain("checks seat 2: wolf.");
  expect(await history.locator("ins").last().innerText()).toContain("checks seat 6: good.");
});

test("corrections, notes, rulings and a called result are marked at their steps", async () => {
  const page = await site.open(address, { as: site.member, device: "phone", language: "zh" });
  const marks = [
    ["预言家验6号", /已更正.*asked twice/s],
    ["8号出局", /裁定.*looked at a card/s],
    ["法官宣布", /法官判定.*好人胜利/s],
  ];
  for (const [name, words] of marks) {
    await page.getByRole("link", { name }).click();
    expect(await caption(page).innerText()).toMatch(words);
  }
  for (const panel of ["票型", "表态", "修改记录", "本局"]) {
    await openPanel(page, panel);
    expect(await sidewaysOverflow(page), panel).toBe(0);
  }
});

test("every player has a link, and only those who may correct have the console's", async () => {
  for (const [as, consoles] of [
    [site.owner, 1],
    [site.member, 0],
  ]) {
    const about = await openPanel(await site.open(address, { as }), "Match");
    await about.getByRole("link", { name: "Maxwell" }).waitFor();
    expect(await about.locator("a[href*='/players/']").count()).toBe(12);
    expect(await about.locator(`a[href='${address}/judge']`).count()).toBe(consoles);
    await about.getByText("Witch saves herself: On night 1").waitFor();
  }
});
