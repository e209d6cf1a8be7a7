import { describe, expect, test } from "vitest";
import { foldRecord } from "../../../services/engine/history/record.ts";
import { swapRoles } from "../../../services/games/werewolf/rules/corrections.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { type Log, logOf } from "../../games/werewolf/support/log.ts";
import { board, cardsOf, standard, table } from "../../games/werewolf/support/match.ts";
import { randomMatch } from "../../games/werewolf/support/random-match.ts";

const correct = (edits, dropping = 0) => ({ type: "correct", edits, dropping });
const replace = (step, command, dropping = 0) => correct([{ step, commands: [command] }], dropping);
const vote = (ballots) => ({ type: "vote", ballots });
const swap = (log: Log, one, other, dropping = 0) => {
  return correct(swapRoles(log.record.steps, one, other), dropping);
};

/** Three rounds, in which good exiles the wolves one by one. */
function play(layout = standard, firstBallots: object = { 5: 1, 6: 1, 1: 5 }) {
  return table(layout, { sheriff: false })
    .night({ kill: 7, save: true, check: 4 })
    .vote(firstBallots)
    .night({ kill: 8, poison: 2 })
    .vote({ 6: 3, 9: 3 })
    .night({ kill: 12 });
}

const log = logOf(play());

describe("a ballot", () => {
  test("that changes no outcome is corrected alone", () => {
    const ballots = { 5: 1, 6: 1, 1: 6 };
    const mended = log.send(replace(log.step("vote"), vote(ballots)));
    expect(mended.state).toEqual(play(standard, ballots).state);
    expect(mended.record.steps.map(({ id }) => id)).toEqual(log.record.steps.map(({ id }) => id));
  });

  test("that exiles another seat keeps the later steps that still hold", () => {
    const ballots = { 5: 4, 6: 4, 1: 5 };
    const mended = log.send(replace(log.step("vote"), vote(ballots)));
    expect(mended.state).toEqual(play(standard, ballots).state);
  });

  test("that exiles nobody loses no step but the pauses for the exile", () => {
    const mended = log.send(replace(log.step("vote"), vote({})));
    expect(mended.state).toEqual(play(standard, {}).state);
  });

  test("that undoes later steps is refused until the judge agrees to lose them", () => {
    const exileThree = (dropping) => replace(log.step("vote"), vote({ 5: 3 }), dropping);
    expect(log.refusalOf(exileThree(1))).toBe("correction-drops-steps");
    const mended = log.send(exileThree(2));
    expect(mended.events.at(-1).facts[0].dropped).toEqual([
      log.step("vote", 1),
      log.step("act", 5),
    ]);
    expect(mended.state.round).toBe(2);
  });

  test("that is illegal is refused", () => {
    expect(log.refusalOf(replace(log.step("vote", 1), vote({ 1: 3 })))).toBe("seat-is-out");
  });
});

describe("two seats' roles", () => {
  test("are exchanged, and the seer's finding follows", () => {
    const mended = log.send(swap(log, 4, 5));
    expect(mended.state).toEqual(play("WWW V W VVV seer witch hunter idiot").state);
    expect(mended.state.acts.find(({ skill }) => skill === "check")?.finding).toBe("good");
  });

  test("are exchanged where they were entered during night 1", () => {
    const identify = (role, seat) => ({ type: "identify", holdings: [{ seat, role }] }) as const;
    const night = board("W VVVV seer").do({ type: "nightfall" }, identify("werewolf", 1));
    const entered = logOf(night.do({ type: "pass" }, identify("seer", 6)));
    expect(entered.send(swap(entered, 1, 2)).state.roles).toMatchObject({
      1: "villager",
      2: "werewolf",
    });
  });

  test("can reopen a finished match, or end a running one", () => {
    const won = logOf(table("W VVVV seer", { sheriff: false }).night().exile(1));
    const reopened = won.send(swap(won, 1, 2));
    expect([won.state.ending?.winner, reopened.state.ending]).toEqual(["good", null]);
    expect(reopened.send(swap(reopened, 1, 6)).state.ending?.winner).toBe("wolves");
  });
});

test("a pause that held a note is not lost unasked", () => {
  const note = {
    type: "annotate",
    step: log.step("close-speeches", 1),
    note: { text: "遗言很好" },
  };
  const noExile = replace(log.step("vote"), vote({}));
  expect(log.send(note).refusalOf(noExile)).toBe("correction-drops-steps");
});

test("a correction is undone like a step", () => {
  const undone = log.send(swap(log, 4, 5)).send({ type: "undo" });
  expect(undone.record.steps).toEqual(log.record.steps);
});

test("the board's size cannot be corrected, nor a step that is not there", () => {
  const fresh = logOf(board(standard));
  const smaller = { type: "set-up", board: cardsOf("WW VVVV"), rules: {} };
  expect(fresh.refusalOf(replace(fresh.step("set-up"), smaller))).toBe("seats-changed");
  expect(log.refusalOf(replace("e999", vote({})))).toBe("no-such-step");
});

test("a step put in its own place changes nothing, and the log folds to the same record", () => {
  for (let seed = 0; seed < 40; seed++) {
    const played = logOf(randomMatch(seed));
    const { id, command } = played.record.steps[(seed * 7) % played.record.steps.length];
    const same = played.send(replace(id, command));
    expect(same.record.steps).toEqual(played.record.steps);
    expect(foldRecord(werewolf, JSON.parse(JSON.stringify(same.events)))).toEqual(same.record);
  }
});

test("after any exchange of roles, the steps kept are a legal match", () => {
  for (let seed = 0; seed < 60; seed++) {
    const played = logOf(randomMatch(seed));
    const decision = played.submit(swap(played, 1 + (seed % 3), 4 + (seed % 2), 5_000));
    if (!decision.ok) {
      expect(decision.refusal.code).toBe("no-such-step");
      continue;
    }
    const commands = decision.record.steps.map((step) =>
      werewolf.withDraws(step.command, step.facts),
    );
    expect(logOf({ commands }).state).toEqual(decision.record.state);
  }
});
