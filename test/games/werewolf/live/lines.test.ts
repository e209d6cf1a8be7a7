import { expect, test } from "vitest";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import type { WaitScene } from "../../../../services/games/werewolf/rules/live/wait.ts";
import { closingLines, openingLines } from "../../../../web/games/werewolf/live/lines.ts";
import { type Match, table } from "../support/match.ts";

const sceneOf = ({ state }: Match) => werewolf.live.wait(state, {}).scene as WaitScene;

/** All that is said on the second night, up to the call of the pack. */
function said(layout: string, judged: boolean) {
  const day = table(layout, { sheriff: false }).night().exile(null);
  const lines: string[] = [];
  let before: WaitScene | null = null;
  for (let match = day.until("call"); ; match = match.do({ type: "pass" })) {
    const [scene, hearers] = [sceneOf(match), { state: match.knownTo("spectator"), judged }];
    lines.push(...closingLines(before, scene, hearers).map(({ zh }) => zh));
    if (match.at === "call werewolf") return lines.join("");
    lines.push(...openingLines(scene, hearers, before).map(({ zh }) => zh));
    before = scene;
  }
}

test("with no judge to touch them, everyone looks at their phone for the traders", () => {
  expect(said("W warden seer VVV", false)).toContain(
    "典狱长请闭眼。所有人请睁眼，打开自己的手机。现在轮到第一位交易者。现在轮到第二位交易者。所有人请闭眼。",
  );
  expect(said("W warden seer VVV", true)).toMatch(/第一位交易者请睁眼。.*第一位交易者请闭眼。/);
});

test("a role's eyes stay open from one part of its call to the next", () => {
  expect(said("W masquerader seer VVV", false).match(/假面请.眼/g)).toEqual([
    "假面请睁眼",
    "假面请闭眼",
  ]);
});
