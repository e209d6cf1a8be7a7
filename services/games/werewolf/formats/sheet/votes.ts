import type { Seat } from "../../../../engine/contract.ts";
import { refusal } from "../../../../engine/refusal.ts";
import { faultAt } from "../../../../exchange/fault.ts";
import { ballotFault } from "../../rules/day/ballots.ts";
import { explosionFault } from "../../rules/day/interruptions.ts";
import type { Speeches, Voting } from "../../rules/stage.ts";
import type { State } from "../../rules/state.ts";
import { seatList } from "../../words/seats.ts";
import type { RoundChecklist, SheetGap, SheetMove } from "./checklist.ts";

// What an election and a day have in common.

type Part = "election" | "day";

export interface VoteRuling {
  readonly seat: Seat | null;
  readonly reason: string;
  readonly key: string;
}

const takeAlone = refusal(
  "take-alone",
  "A seat is taken only by an explosion: say who explodes.",
  "只有自爆才能带人：请写上自爆的玩家。",
);

const voidedThenExploded = refusal(
  "explosions-barred",
  "No wolf may explode between a voided vote and the new one.",
  "投票作废后、重新投票前，狼人不能自爆。",
);

/** A wolf explodes before the vote or, if one vote is given, in the runoff's speeches. */
export function endOfSpeeches(
  state: State,
  checklist: RoundChecklist,
  part: Part,
  { among }: Speeches,
): SheetMove {
  const { ballots = [], explode, take } = checklist.round[part] ?? {};
  const key = `${part}.explode`;
  if (explode && ballots.length === (among ? 1 : 0) && checklist.take(key)) {
    if (part === "day" && checklist.has("day.voided"))
      throw faultAt(checklist.pathOf(key), voidedThenExploded);
    const command = { type: "explode", seat: explode } as const;
    if (!take) return { command, key };
    checklist.take(`${part}.take`);
    const blamed = explosionFault(state, explode) ? key : `${part}.take`;
    return { command: { ...command, take }, key: blamed };
  }
  if (take && !explode) throw faultAt(checklist.pathOf(`${part}.take`), takeAlone);
  return { command: { type: "close-speeches" }, key: part };
}

function missingVote(part: Part, { tied }: Voting): SheetGap {
  const { en, zh } = seatList(tied ?? []);
  const lacks = tied
    ? refusal(
        "runoff-missing",
        `The vote was tied between ${en}, and the runoff's ballots are missing.`,
        `${zh}平票，缺少PK投票的票型。`,
      )
    : refusal(
        "ballots-missing",
        "There is a vote here: give its ballots, an explosion or a ruling.",
        "这里要投票：请写上票型、自爆或裁定。",
      );
  return { key: `${part}.ballots`, lacks, mayEnd: false };
}

/** A ruling replaces the result of the last vote that is given. */
export function voteMove(
  state: State,
  checklist: RoundChecklist,
  voting: Voting,
  ruling?: VoteRuling,
): SheetMove | SheetGap {
  const part = voting.poll === "election" ? "election" : "day";
  const { ballots: given = [] } = checklist.round[part] ?? {};
  const index = voting.tied ? 1 : 0;
  const ballots = given[index] ?? null;
  const key = `${part}.ballots[${index}]`;
  checklist.take(key);
  if (!ruling || index < given.length - 1) {
    return ballots ? { command: { type: "vote", ballots }, key } : missingVote(part, voting);
  }
  checklist.take(ruling.key);
  const ruled = { seat: ruling.seat, reason: { text: ruling.reason } };
  const blamed = ballots && ballotFault(state, voting, ballots) ? key : ruling.key;
  return { command: { type: "vote", ballots, ruling: ruled }, key: blamed };
}
