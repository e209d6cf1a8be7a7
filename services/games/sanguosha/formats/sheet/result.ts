import { fault } from "../../../../exchange/fault.ts";
import { wrongWinner } from "../../../../exchange/sheet-fields.ts";
import type { Ending } from "../../rules/state.ts";
import { victories } from "../../words/identities.ts";
import type { SanguoshaRecorder } from "../recorder.ts";
import type { SheetResult } from "./schema.ts";

function confirm({ winner, winners }: Ending, result: SheetResult): void {
  if (winner !== result.winner) {
    throw wrongWinner(victories[result.winner], victories[winner]);
  }
  const { usurper } = result;
  if (usurper && !(winner === "usurper" && winners.includes(usurper))) {
    const en = `Seat ${usurper} is not a Usurper who wins.`;
    throw fault("result.usurper", "wrong-winner", en, `${usurper}号不是获胜的内奸。`);
  }
}

function call(recorder: SanguoshaRecorder, { winner, usurper, called }: SheetResult): void {
  if (called === undefined) {
    const en =
      "The rules give no result where the sheet ends. If the judge ended the match, say why in `called`.";
    const zh = "记录到这里，按规则还没有结果。如果是法官宣布结束，请在 called 里写明原因。";
    throw fault("result", "undecided", en, zh);
  }
  const command = { type: "call-result", winner, reason: { text: called } } as const;
  recorder.play(usurper ? { ...command, usurper } : command, "result.usurper");
}

/** Ends the match as called, or holds the written winner to the one that the rules gave. */
export function playResult(recorder: SanguoshaRecorder, result: SheetResult): void {
  if (!recorder.state.ending) call(recorder, result);
  if (recorder.state.ending) confirm(recorder.state.ending, result);
  if (result.note) recorder.note(result.note);
  recorder.settleNotes("result.note");
}
