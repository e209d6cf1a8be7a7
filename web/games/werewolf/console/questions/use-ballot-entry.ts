import { useEffect } from "react";
import type { SeatChoices } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { PromptOf } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { recall, remember } from "../../../../shared/frame/storage.ts";
import { type BallotEntry, startEntry, ways } from "./ballot-entry.ts";
import { useQuestion } from "./question-context.tsx";
import { type Taps, useTaps } from "./use-taps.ts";

function keptBallots(question: string | undefined): SeatChoices {
  const kept: { id: string; ballots: SeatChoices } | null = JSON.parse(
    recall("ballots", "tab") ?? "null",
  );
  return kept && kept.id === question ? kept.ballots : {};
}

/** The hands are down by the time that a phone has reloaded, so each ballot is kept as it comes. */
export function useBallotEntry(prompt: PromptOf<"vote">): Taps<BallotEntry> {
  const { id, previous } = useQuestion();
  const taps = useTaps(() => {
    const by = ways.find((way) => way === recall("ballots-by")) ?? "target";
    return startEntry(
      prompt,
      by,
      (previous?.type === "vote" && previous.ballots) || keptBallots(id),
    );
  });
  const { by, ballots } = taps.now;

  useEffect(() => {
    remember("ballots-by", by);
    if (id) remember("ballots", JSON.stringify({ id, ballots }), "tab");
  }, [id, by, ballots]);

  return taps;
}
