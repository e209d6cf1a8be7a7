import { expect, test } from "vitest";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import {
  appended,
  previewOf,
  replaced,
} from "../../../../web/games/werewolf/console/corrections/preview.ts";
import { remediesFor } from "../../../../web/games/werewolf/console/corrections/remedies.ts";
import { played } from "../../../games/werewolf/support/friday.ts";
import { standard, table } from "../../../games/werewolf/support/match.ts";
import { wholeMatch } from "../../../support/matches.ts";

const dayOne = table(standard, { sheriff: false }).night();
const shot = { type: "shoot", seat: 11, target: 4 };
const dead = ({ state }) => state.deaths.map(({ seat }) => seat);

/** A match on record, and the edit that gives its first vote the ballots of another's last. */
function exileCorrected(match, corrected) {
  const { events, texts } = wholeMatch(played({ id: "judge" }, match.commands));
  const record = foldRecord(werewolf, events);
  const vote = record.steps.find(({ command }) => command.type === "vote");
  const preview = (edits) => {
    const preview = previewOf(record, edits, texts);
    return { ...preview, ...remediesFor(record, edits, preview) };
  };
  return { record, preview, edits: replaced([], vote, corrected.commands.slice(-1)) };
}

test("a shot that no longer holds is dropped alone, so that the vote after it can be mended", () => {
  const match = dayOne.exile(11).do(shot).night({ kill: 7 }).exile(2).night({ kill: 8 });
  const { edits, preview } = exileCorrected(match, dayOne.exile(5));
  const first = preview(edits);
  expect(first.dropAlone).toBe(true);

  const withoutShot = replaced(edits, first.dropped[0].step, []);
  const second = preview(withoutShot);
  expect(second).toMatchObject({ reEnter: true, dropAlone: false });

  const vote = dayOne.exile(5).night({ kill: 7 }).exile(2).commands.slice(-1);
  const mended = preview(replaced(withoutShot, second.dropped[0].step, vote));
  expect([mended.dropped, dead(mended)]).toEqual([[], [5, 7, 2, 8]]);
});

test("a step that the corrected match lacks is asked for, and adding it keeps the rest", () => {
  const elected = table(standard).night().elect(9);
  const match = elected.exile(5).night({ kill: 7 });
  const { record, edits, preview } = exileCorrected(match, elected.exile(9));
  const { dropped, missing } = preview(edits);
  expect(dropped.map(({ words }) => words.en)).toContain("The wolves knife seat 7.");

  const after = record.steps.find(({ id }) => id === missing.after);
  const mended = preview(appended(missing.edits, after, [{ type: "pass-badge", to: null }]));
  expect([mended.dropped, dead(mended)]).toEqual([[], [9, 7]]);
});
