import { refusal } from "../../../../engine/refusal.ts";
import { fault } from "../../../../exchange/fault.ts";
import type { State } from "../../rules/state.ts";
import type { Gap, Move, Page } from "./page.ts";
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

export function electionMove(state: State, page: Page): Move | Gap {
  const { stage } = state;
  const { election } = page.round;
  if (!election) {
    const lacks = stage.name === "stand" ? noElection : notResumed;
    return { key: "election", lacks, mayEnd: page.firstUnplayed === undefined };
  }
  const { candidates, withdrawn = [], ruling } = election;
  if (stage.name === "vote") {
    const ruled = ruling && { seat: ruling.elected, reason: ruling.reason, key: "election.ruling" };
    return voteMove(state, page, stage, ruled);
  }
  const key = "election.candidates";
  if (stage.name !== "speeches") {
    if (!candidates) return { key, lacks: noCandidates, mayEnd: false };
    page.take(key);
    return { command: { type: "stand", seats: candidates }, key };
  }
  if (page.has(key)) {
    const en = "A postponed election keeps its candidates: leave them out.";
    throw fault(
      page.pathOf(key),
      "candidates-again",
      en,
      "推迟的竞选沿用原来的警上玩家，不用再写。",
    );
  }
  const seat = withdrawn.find((_, index) => page.take(`election.withdrawn[${index}]`));
  if (seat) return { command: { type: "withdraw", seat }, key: "election.withdrawn" };
  return endOfSpeeches(state, page, "election", stage);
}
