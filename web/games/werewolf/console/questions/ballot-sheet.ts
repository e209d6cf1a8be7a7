import type { Seat } from "../../../../../services/engine/contract.ts";
import type { SeatChoices } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { PromptOf } from "../../../../../services/games/werewolf/rules/prompts.ts";

type Poll = Pick<PromptOf<"vote">, "voters" | "targets">;

/** By target: name a seat, then tap its voters. By voter: name each voter's seat in turn. */
export const ways = ["target", "voter"] as const;

/** A vote as it is being entered. */
export interface BallotSheet {
  readonly by: (typeof ways)[number];
  readonly ballots: SeatChoices;
  /** What a tapped voter votes for. Null abstains. */
  readonly target?: Seat | null;
  /** The voter whose turn it is, if one was tapped out of order. */
  readonly voter?: Seat;
}

/** Keeps of earlier ballots only those that could be cast in this poll. */
export function startSheet(poll: Poll, by: BallotSheet["by"], earlier: SeatChoices): BallotSheet {
  const legal = Object.entries(earlier).filter(([voter, target]) => {
    return (
      poll.voters.includes(Number(voter)) && (target === null || poll.targets.includes(target))
    );
  });
  return { by, ballots: Object.fromEntries(legal) };
}

export function yetToVote({ voters }: Poll, { ballots }: BallotSheet): Seat[] {
  return voters.filter((voter) => !(voter in ballots));
}

export function voterInTurn(poll: Poll, sheet: BallotSheet): Seat | undefined {
  return sheet.by === "voter" ? (sheet.voter ?? yetToVote(poll, sheet)[0]) : undefined;
}

export function tapTarget(poll: Poll, sheet: BallotSheet, target: Seat | null): BallotSheet {
  if (sheet.by === "target") return { ...sheet, target };
  const voter = voterInTurn(poll, sheet);
  return voter ? { by: "voter", ballots: { ...sheet.ballots, [voter]: target } } : sheet;
}

/** A seat on the table is a voter, or the first target. A second tap takes a ballot back. */
export function tapSeat(sheet: BallotSheet, seat: Seat): BallotSheet {
  const { target } = sheet;
  if (sheet.by === "voter") return { ...sheet, voter: seat };
  if (target === undefined) return { ...sheet, target: seat };
  const { [seat]: cast, ...others } = sheet.ballots;
  return { ...sheet, ballots: cast === target ? others : { ...others, [seat]: target } };
}

/** Everyone who has no ballot yet votes for the target. */
export function tapRest(poll: Poll, sheet: BallotSheet): BallotSheet {
  return yetToVote(poll, sheet).reduce(tapSeat, sheet);
}
