import { refusal } from "../../../../engine/refusal.ts";
import { fault } from "../../../../exchange/fault.ts";
import { roleAt } from "../../roles/index.ts";
import { allSeats } from "../../rules/seats.ts";
import type { Speeches, Voting } from "../../rules/stage.ts";
import type { State } from "../../rules/state.ts";
import type { RoundChecklist, SheetGap, SheetMove } from "./checklist.ts";
import { endOfSpeeches, type VoteRuling, voteMove } from "./votes.ts";

const noDay = refusal(
  "day-missing",
  "The match goes on, so this round needs its day: ballots, an explosion or a ruling.",
  "对局还在继续，这一轮缺少白天的记录：票型、自爆或裁定。",
);

/** Every ruling in a log has a reason, and a sheet's day may give none. */
const unexplained = "—";

/** The seats that the day's ruling puts out before its vote, or at dusk after it. */
export function putOutMove({ stage }: State, checklist: RoundChecklist): SheetMove | null {
  const when = stage.name === "dusk" ? "after" : "before";
  const { [when]: seats = [], reason = unexplained } = checklist.round.day?.ruling ?? {};
  const key = `day.ruling.${when}`;
  if (!checklist.take(key)) return null;
  return { command: { type: "put-out", seats, reason: { text: reason } }, key };
}

function duelMove(state: State, checklist: RoundChecklist): SheetMove | null {
  const key = "day.duel";
  const target = checklist.round.day?.duel;
  if (!target || !checklist.take(key)) return null;
  const seat = allSeats(state).find((each) => roleAt(state, each)?.duels);
  if (seat) return { command: { type: "duel", seat, target }, key };
  const en = "This board has no knight.";
  const zh = "本局板子里没有骑士。";
  throw fault(checklist.pathOf(key), "not-on-board", en, zh);
}

function ruledExile({ round }: RoundChecklist): VoteRuling | undefined {
  const { ballots = [], ruling } = round.day ?? {};
  if (!ruling || (ruling.exiled === undefined && ballots.length > 0)) return undefined;
  const { exiled = null, reason = unexplained } = ruling;
  return { seat: exiled, reason, key: "day.ruling.exiled" };
}

export function dayMove(
  state: State,
  checklist: RoundChecklist,
  stage: Speeches | Voting,
): SheetMove | SheetGap {
  if (!checklist.round.day) return { key: "day", lacks: noDay, mayEnd: true };
  if (stage.name === "vote") return voteMove(state, checklist, stage, ruledExile(checklist));
  return (
    putOutMove(state, checklist) ??
    duelMove(state, checklist) ??
    endOfSpeeches(state, checklist, "day", stage)
  );
}
