import { type ComponentType, type ReactNode, useMemo } from "react";
import type { z } from "zod";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { MatchEvent } from "../../../../services/engine/history/events.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { forkRange } from "../../../../services/engine/playout/branch.ts";
import { type PlayoutRules, resultOnly } from "../../../../services/engine/playout/rules.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { NoBranch } from "./no-branch.tsx";
import type { BranchOrigin } from "./use-branching.ts";

/** A game's page for a branch: its table, or why this match cannot be branched. */
export function branchPageOf<
  State,
  Command extends Typed,
  Fact extends Typed,
  Prompt extends Typed,
>(
  playoutRules: PlayoutRules<State, Command, Fact, Prompt>,
  commandSchema: z.ZodType<Command>,
  Table: ComponentType<{ match: FullMatch; origin: BranchOrigin<State, Command, Fact, Prompt> }>,
): ComponentType<{ match: FullMatch }> {
  return function GameBranch({ match }): ReactNode {
    const say = useWording();
    const origin = useMemo(() => {
      const events = match.events as readonly MatchEvent<Command, Fact>[];
      const { steps } = foldRecord(playoutRules.game, events);
      const history = steps.map(({ facts }) => facts);
      const range = forkRange(playoutRules, history);
      return range && { playoutRules, commandSchema, steps, range };
    }, [match]);
    if (origin) return <Table match={match} origin={origin} />;
    return <NoBranch why={say(match.resultOnly ? resultOnly : playoutRules.unplayed)} />;
  };
}
