import { useEffect } from "react";
import type { SeatChoices } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { PromptOf } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { recall, remember } from "../../../../shared/frame/storage.ts";
import { type BallotSheet, startSheet, ways } from "./ballot-sheet.ts";
import { useDesk } from "./desk.tsx";
import { type Taps, useTaps } from "./use-taps.ts";

function keptBallots(question: string | undefined): SeatChoices {
  const kept: { id: string; ballots: SeatChoices } | null = JSON.parse(
    recall("ballots", "tab") ?? "null",
  );
  return kept && kept.id === question ? kept.ballots : {};
}

/** The hands are down by the time that a phone has reloaded, so each ballot is kept as it comes. */
export function useBallotSheet(prompt: PromptOf<"vote">): Taps<BallotSheet> {
  const { id, previous } = useDesk();
  const taps = useTaps(() => {
    const by = ways.find((way) => way === recall("ballots-by")) ?? "target";
    return startSheet(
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
