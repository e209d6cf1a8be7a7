import { fault } from "../../../../exchange/fault.ts";
import { wrongWinner } from "../../../../exchange/sheet-fields.ts";
import { inOrder } from "../../rules/seats.ts";
import type { Ending } from "../../rules/state.ts";
import { victories } from "../../words/names.ts";
import { seatList } from "../../words/seats.ts";
import type { WerewolfRecorder } from "../recorder.ts";
import { placeOf } from "./places.ts";
import type { SheetResult } from "./schema.ts";

function call(recorder: WerewolfRecorder, { winner, winners, called, at }: SheetResult): void {
  if (called === undefined) {
    const en =
      "The rules give no winner where the sheet ends. If the judge ended the match, say why in `called`.";
    const zh = "记录到这里，按规则还没有分出胜负。如果是法官宣布结束，请在 called 里写明原因。";
    throw fault("result", "undecided", en, zh);
  }
  if (at && at !== placeOf(recorder.state)) {
    const en = "The last round never comes to this point.";
    throw fault("result.at", "call-out-of-place", en, "最后一轮没有走到这个环节。");
  }
  const command = { type: "call-result", winner, reason: { text: called } } as const;
  const path = recorder.state.round === 0 ? "result" : "result.winners";
  recorder.play(winners ? { ...command, winners } : command, path);
}

function confirm(ending: Ending, result: SheetResult): void {
  if (ending.winner !== result.winner) {
    throw wrongWinner(victories[result.winner], victories[ending.winner]);
  }
  if (ending.winner === "other") {
    if (!result.winners || inOrder(result.winners).join() === ending.winners.join()) return;
    const { en, zh } = seatList(ending.winners);
    throw fault(
      "result.winners",
      "wrong-winners",
      `By the rules, the winners are ${en}.`,
      `按规则，获胜的是${zh}。`,
    );
  }
  if (result.winners?.length) {
    const en = "Winners are listed only when a third side wins.";
    throw fault("result.winners", "winners-implied", en, "只有第三方获胜时才需要列出获胜的座位。");
  }
}

/** Ends the match as called, or holds the written winner to the one that the rules gave. */
export function playResult(recorder: WerewolfRecorder, result: SheetResult): void {
  const { ending } = recorder.state;
  if (ending) confirm(ending, result);
  else call(recorder, result);
}
