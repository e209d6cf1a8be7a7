import { useEffect } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { SeatChoices } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { PromptOf } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { readStored, writeStored } from "../../../../shared/storage.ts";
import { useQuestion } from "./question-context.tsx";
import { type Taps, useTaps } from "./use-taps.ts";

type Poll = Pick<PromptOf<"vote">, "voters" | "targets">;

/** By target: name a seat, then tap its voters. By voter: name each voter's seat in turn. */
export const ways = ["target", "voter"] as const;

/** A vote as it is being entered. */
export interface BallotEntry {
  readonly by: (typeof ways)[number];
  readonly ballots: SeatChoices;
  /** What a tapped voter votes for. Null abstains. */
  readonly target?: Seat | null;
  /** The voter whose turn it is, if one was tapped out of order. */
  readonly voter?: Seat;
}

/** Keeps of earlier ballots only those that could be cast in this poll. */
function startEntry(poll: Poll, by: BallotEntry["by"], earlier: SeatChoices): BallotEntry {
  const legal = Object.entries(earlier).filter(([voter, target]) => {
    return (
      poll.voters.includes(Number(voter)) && (target === null || poll.targets.includes(target))
    );
  });
  return { by, ballots: Object.fromEntries(legal) };
}

export function yetToVote({ voters }: Poll, { ballots }: BallotEntry): Seat[] {
  return voters.filter((voter) => !(voter in ballots));
}

export function voterInTurn(poll: Poll, entry: BallotEntry): Seat | undefined {
  return entry.by === "voter" ? (entry.voter ?? yetToVote(poll, entry)[0]) : undefined;
}

export function tapTarget(poll: Poll, entry: BallotEntry, target: Seat | null): BallotEntry {
  if (entry.by === "target") return { ...entry, target };
  const voter = voterInTurn(poll, entry);
  return voter ? { by: "voter", ballots: { ...entry.ballots, [voter]: target } } : entry;
}

/** A seat on the table is a voter, or the first target. A second tap takes a ballot back. */
export function tapSeat(entry: BallotEntry, seat: Seat): BallotEntry {
  const { target } = entry;
  if (entry.by === "voter") return { ...entry, voter: seat };
  if (target === undefined) return { ...entry, target: seat };
  const { [seat]: cast, ...others } = entry.ballots;
  return { ...entry, ballots: cast === target ? others : { ...others, [seat]: target } };
}

/** Everyone who has no ballot yet votes for the target. */
export function tapRest(poll: Poll, entry: BallotEntry): BallotEntry {
  return yetToVote(poll, entry).reduce(tapSeat, entry);
}

function keptBallots(question: string | undefined): SeatChoices {
  const kept: { id: string; ballots: SeatChoices } | null = JSON.parse(
    readStored("ballots", "tab") ?? "null",
  );
  return kept && kept.id === question ? kept.ballots : {};
}

/** The hands are down by the time that a phone has reloaded, so each ballot is kept as it comes. */
export function useBallotEntry(prompt: PromptOf<"vote">): Taps<BallotEntry> {
  const { id, previous } = useQuestion();
  const taps = useTaps(() => {
    const by = ways.find((way) => way === readStored("ballots-by")) ?? "target";
    return startEntry(
      prompt,
      by,
      (previous?.type === "vote" && previous.ballots) || keptBallots(id),
    );
  });
  const [{ by, ballots }] = taps;

  useEffect(() => {
    writeStored("ballots-by", by);
    if (id) writeStored("ballots", JSON.stringify({ id, ballots }), "tab");
  }, [id, by, ballots]);

  return taps;
}
