import { expect, test } from "vitest";
import { seededDice } from "../../../../services/engine/dice.ts";
import { huashan, jingcheng } from "../../../../services/games/werewolf/leagues.ts";
import { switches, switchNames } from "../../../../services/games/werewolf/rules/house-rules.ts";
import { presets } from "../../../../services/games/werewolf/rules/presets.ts";
import {
  draftUnder,
  makeSetUp,
  movedDraft,
  withPreset,
} from "../../../../web/games/werewolf/new-match/draft.ts";
import { switchesFor } from "../../../../web/games/werewolf/new-match/switches-for.ts";
import { Match } from "../../../games/werewolf/support/match.ts";
import { randomCommand } from "../../../games/werewolf/support/random-match.ts";

const none = { preset: null, boards: [], rules: {}, clocks: {} };
const [hs, jc] = [huashan, jingcheng].map((league) => ({ ...league, preset: league.id }));
const preset = (id: string) => presets.find((each) => each.id === id);

function choosing(league, ...ids: string[]) {
  return ids.reduce((draft, id) => withPreset(draft, preset(id), league), draftUnder(league));
}

test("a board adds its own switches to the league's, and takes them away with it", () => {
  expect(choosing(jc).board).toEqual(preset("half-blood").board);
  expect(choosing(jc, "puppet").rules).toMatchObject({ puppet: true, idiot: "shown" });
  expect(choosing(jc, "puppet", "cupid", "ghost-bride", "six", "guard").rules).toEqual(
    choosing(jc).rules,
  );
  expect(choosing(hs, "cupid", "standard").rules.packDisagrees).toBe("no-kill");
});

test("a switch that was changed by hand outlasts a change of board or of league", () => {
  const usual = draftUnder(none);
  const draft = { ...usual, rules: { ...usual.rules, explosionsToLoseBadge: 1 } };
  expect(withPreset(draft, preset("guard"), none).rules.explosionsToLoseBadge).toBe(1);
  const moved = movedDraft(movedDraft(draft, none, hs), hs, jc);
  expect(moved).toEqual({ ...draft, rules: { ...choosing(jc).rules, explosionsToLoseBadge: 1 } });
});

test("a small board shows few switches", () => {
  const { board, rules } = choosing(none, "six");
  expect(switchesFor(board, rules).join(" ")).toBe(
    "sheriff winRule lastWords nightOrder packDisagrees selfKnife idleNights disqualified",
  );
});

test.each(presets)("no switch that is hidden on $id changes a match", ({ id }) => {
  const draft = choosing(none, id);
  const shown = [...switchesFor(draft.board, draft.rules), "puppet", "firstNightKnife"];
  const hidden = switchNames.filter((name) => !shown.includes(name));
  const flipped = Object.fromEntries(hidden.map((name) => [name, switches[name][1]]));
  for (let seed = 1; seed <= 3; seed++) {
    const [plain, other] = [draft.rules, { ...draft.rules, ...flipped }].map((rules) => {
      const dice = seededDice(seed);
      let match = new Match().do(makeSetUp({ ...draft, rules }));
      while (!match.winner) match = match.do(randomCommand(match, dice));
      return JSON.stringify(match.steps.slice(1));
    });
    expect(other).toBe(plain);
  }
});
