import { refusal } from "../../../../engine/refusal.ts";
import { fault } from "../../../../exchange/fault.ts";
import type { State } from "../../rules/state.ts";
import type { RoundChecklist, SheetGap, SheetMove } from "./checklist.ts";
import { endOfSpeeches, voteMove } from "./votes.ts";

const noElection = refusal(
  "election-missing",
  'This match has a sheriff, so round 1 needs an election ("candidates": [] if nobody stood).',
  '本局有警长，第一轮须写警长竞选（无人上警时写 "candidates": []）。',
);

const notResumed = refusal(
  "election-missing",
  "The election was postponed, and must appear again in this round.",
  "警长竞选被推迟到了这一轮，须接着写。",
);

const noCandidates = refusal(
  "candidates-missing",
  "List who stood for sheriff, or write [] if nobody did.",
  "请写上警的玩家，无人上警时写 []。",
);

export function electionMove(state: State, checklist: RoundChecklist): SheetMove | SheetGap {
  const { stage } = state;
  const { election } = checklist.round;
  if (!election) {
    const lacks = stage.name === "stand" ? noElection : notResumed;
    return { key: "election", lacks, mayEnd: checklist.firstUnplayed === undefined };
  }
  const { candidates, withdrawn = [], ruling } = election;
  if (stage.name === "vote") {
    const ruled = ruling && { seat: ruling.elected, reason: ruling.reason, key: "election.ruling" };
    return voteMove(state, checklist, stage, ruled);
  }
  const key = "election.candidates";
  if (stage.name !== "speeches") {
    if (!candidates) return { key, lacks: noCandidates, mayEnd: false };
    checklist.take(key);
    return { command: { type: "stand", seats: candidates }, key };
  }
  if (checklist.has(key)) {
    const en = "A postponed election keeps its candidates: leave them out.";
    const zh = "推迟的竞选沿用原来的警上玩家，不用再写。";
    throw fault(checklist.pathOf(key), "candidates-again", en, zh);
  }
  const seat = withdrawn.find((_, index) => checklist.take(`election.withdrawn[${index}]`));
  if (seat) return { command: { type: "withdraw", seat }, key: "election.withdrawn" };
  return endOfSpeeches(state, checklist, "election", stage);
}
