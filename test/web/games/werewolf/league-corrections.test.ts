import { expect, test } from "vitest";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { swapWithSpare } from "../../../../services/games/werewolf/rules/corrections.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { positionName } from "../../../../services/games/werewolf/words/stages.ts";
import {
  appended,
  previewOf,
  replaced,
} from "../../../../web/games/werewolf/console/corrections/preview.ts";
import { remediesFor } from "../../../../web/games/werewolf/console/corrections/remedies.ts";
import { played } from "../../../games/werewolf/support/friday.ts";
import {
  leagueTables as league,
  treasureLayout,
} from "../../../games/werewolf/support/league-tables.ts";
import { board, cardsOf } from "../../../games/werewolf/support/match.ts";
import { wholeMatch } from "../../../support/matches.ts";

function onRecord(match) {
  const { events, texts } = wholeMatch(played({ id: "judge" }, match.commands));
  const record = foldRecord(werewolf, events);
  const preview = (edits) => {
    const preview = previewOf(record, edits, texts);
    return { ...preview, ...remediesFor(record, edits, preview) };
  };
  /** The edits, with another answer to the first step that used this skill. */
  const mend = (skill, answer, edits = []) => {
    const step = record.steps.find(({ command }) => command.skill === skill);
    return replaced(edits, step, [{ type: "act", skill, ...answer }]);
  };
  const supply = ({ after, edits }, command) => {
    return appended(
      edits,
      record.steps.find(({ id }) => id === after),
      [command],
    );
  };
  return { record, preview, mend, supply };
}

test("a swap mended two rounds on changes its check, and a later swap of that number is asked again", () => {
  const play = (swap, later) => {
    const day = league.trickery
      .night({ trick: [7, 8], swap, check: 5 })
      .exile(null)
      .until("dusk");
    return day
      .night({ swap: later, kill: 9 })
      .exile(2)
      .night({ trick: [11, 12], kill: 10 });
  };
  const { preview, mend } = onRecord(play([5, 6], [1, 3]));
  const edits = mend("swap", { targets: [1, 5] });
  const { changes, dropped, reEnter } = preview(edits);
  expect(changes.map(({ now }) => now.words.en).join(" ")).toContain(
    "seat 5 (it lands on seat 1): wolf",
  );
  expect([dropped.map(({ step }) => step.command.targets), reEnter]).toEqual([[[1, 3]], true]);

  const again = { type: "act", skill: "swap", targets: [3, 4] };
  expect(preview(replaced(edits, dropped[0].step, [again])).state).toEqual(
    play([1, 5], [3, 4]).state,
  );
});

const dealt = cardsOf(treasureLayout)
  .slice(0, 12)
  .map(({ role }, index) => ({ seat: index + 1, role }));

/** Night 1, with each role entered as it wakes. */
function asEyesOpen() {
  const cards = ["werewolf", "villager", "masked-man"];
  let match = board(treasureLayout, league.treasure.state.rules).do(
    { type: "set-aside", cards },
    { type: "nightfall" },
  );
  while (match.at !== "daybreak") {
    const asked = match.prompt("identify")?.cards.map(({ role }) => role);
    const holdings = dealt.filter(({ role }) => asked?.includes(role));
    match = match.do(
      asked ? { type: "identify", holdings } : match.actOf({ card: "villager", dream: 5 }),
    );
  }
  return match.do({ type: "dawn" });
}

const twoMoreRounds = (day) =>
  day
    .exile(1)
    .night({ card: "werewolf", kill: 6, dream: 7 })
    .exile(2)
    .night({ card: "villager", dream: 8 });

test.each([
  ["at once", league.treasure.night({ card: "villager", dream: 5 })],
  ["as eyes opened", asEyesOpen()],
])("with roles entered %s, a seat's card and a spare one are swapped two rounds on", (_, day) => {
  const match = twoMoreRounds(day);
  const { record, preview } = onRecord(match);
  const { state, dropped } = preview(swapWithSpare(record.steps, 11, "masked-man"));
  expect(dropped).toEqual([]);
  expect(state.spare).toEqual(["werewolf", "villager", "hunter"]);
  expect(state.roles).toEqual({ ...match.state.roles, 11: "masked-man" });
  expect([state.acts, state.deaths]).toEqual([match.state.acts, match.state.deaths]);
});

test("a card that was really taken asks for the skill that it owed, and the rest is kept", () => {
  const layout = treasureLayout.replace("dreamer | W V masked-man", "masked-man | W V dreamer");
  const roles = cardsOf(layout)
    .slice(0, 12)
    .map(({ role }) => role);
  const dusk = board(layout, league.treasure.state.rules).do({ type: "assign", roles });
  const rest = (day) =>
    day.exile(1).night({ card: "werewolf", kill: 6 }).exile(2).night({ card: "villager" });
  const { preview, mend, supply } = onRecord(rest(dusk.night({ card: "villager" })));
  const { missing } = preview(mend("card", { card: "dreamer" }));
  expect(positionName(missing.state).zh).toBe("第1夜 · 摄梦人睁眼");
  const { state } = preview(supply(missing, { type: "act", skill: "dream", target: 5 }));
  expect(state).toEqual(rest(dusk.night({ card: "dreamer", dream: 5 })).state);
});

test("a missed trade asks for each trader's choice in turn", () => {
  const dusk = league.warden.night({ dream: 5 }).exile(null);
  const play = (night) => dusk.night({ ...night, kill: 8, dream: 6 }).exile(1);
  const { record, preview, supply } = onRecord(play({}));
  const pass = record.steps.find(({ facts }) => facts[0].role === "warden");
  let edits = replaced([], pass, [{ type: "act", skill: "trade", targets: [5, 7] }]);
  for (const _ of [5, 7]) edits = supply(preview(edits).missing, { type: "act", skill: "deal" });
  expect(preview(edits).state).toEqual(play({ trade: { 5: "deal", 7: "deal" } }).state);
});
