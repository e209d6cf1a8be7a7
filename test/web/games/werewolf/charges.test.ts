import { expect, test } from "vitest";
import { seededDice } from "../../../../services/engine/dice.ts";
import { foulsOf } from "../../../../services/engine/history/fouls.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { submit } from "../../../../services/engine/history/submit.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { foulsAfterCorrection } from "../../../../web/games/werewolf/console/charges.ts";
import { played } from "../../../games/werewolf/support/friday.ts";
import { standard, table } from "../../../games/werewolf/support/match.ts";
import { wholeMatch } from "../../../support/matches.ts";

const day = table(standard, { sheriff: false }).night().commands;
const putOut = (seat: number, text = "违规") => ({
  type: "put-out",
  seats: [seat],
  reason: { text },
});
const dq = { type: "give-foul", seat: 5, name: null, points: 0, dq: true, withStep: true };

/** The fouls that stand once the console has put `commands` in the place of the ruling. */
function corrected(ruling: object, commands: object[], { foul = "违规", charge = dq } = {}) {
  const { events, texts } = wholeMatch(played({ id: "judge" }, [...day, ruling, charge]));
  const before = foldRecord(werewolf, events);
  const sender = { actor: before.judge, now: "2030-01-01T00:00:00.000Z", dice: seededDice(1) };
  const enter = (record, command) => {
    const accepted = submit(werewolf, record, { id: `e${record.length}`, command }, sender);
    expect(accepted).toMatchObject({ ok: true });
    return accepted.record;
  };
  const edits = [{ step: before.steps.at(-1).id, commands }];
  const after = enter(before, { type: "correct", edits, dropping: 0 });
  expect(foulsOf(after)).toEqual([]);
  const charged = foulsAfterCorrection(before, after, { texts, foul }).reduce(enter, after);
  expect(foulsOf(enter(charged, { type: "undo" }))).toEqual(foulsOf(before));
  return foulsOf(charged);
}

const seats = (fouls) => fouls.map(({ seat, dq }) => dq && seat);

test("a put-out for a foul keeps its DQ when a step is added after it, in either language", () => {
  const commands = [putOut(5), putOut(6, "Left")];
  expect(seats(corrected(putOut(5), commands))).toEqual([5]);
  expect(seats(corrected(putOut(5), commands, { foul: "A foul" }))).toEqual([5]);
});

test("entered again, the DQ follows the seat and the reason", () => {
  expect(seats(corrected(putOut(5), [putOut(6)]))).toEqual([6]);
  expect(seats(corrected(putOut(5), [putOut(5), putOut(6)]))).toEqual([5, 6]);
  expect(corrected(putOut(5), [putOut(5, "离场")])).toEqual([]);
});

test("a DQ that is entered again keeps the foul that led to it", () => {
  const ruling = { type: "disqualify", seats: [5] };
  const name = { zh: "贴脸", en: "Swearing to one's card" };
  const fouls = corrected(ruling, [ruling], { charge: { ...dq, name, points: -3 } });
  expect(fouls).toMatchObject([{ seat: 5, name, points: -3 }]);
});
