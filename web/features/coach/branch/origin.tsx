import { type ComponentType, type ReactNode, useMemo } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import type { MatchEvent } from "../../../../services/engine/history/events.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { forkRange } from "../../../../services/engine/playout/branch.ts";
import { resultOnly } from "../../../../services/engine/playout/rules.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { NoBranch } from "./no-branch.tsx";
import type { BranchOrigin } from "./use-branching.ts";

interface Props<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>
  extends Pick<BranchOrigin<State, Command, Fact, Prompt>, "playoutRules" | "commandSchema"> {
  /** It must be of the same game as `playoutRules`. */
  match: FullMatch;
  Table: ComponentType<{ match: FullMatch; origin: BranchOrigin<State, Command, Fact, Prompt> }>;
}

/** The game's table, or why this match cannot be branched. */
export function WithOrigin<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>(
  props: Props<State, Command, Fact, Prompt>,
): ReactNode {
  const say = useWording();
  const { playoutRules, commandSchema, match, Table } = props;
  const origin = useMemo(() => {
    const events = match.events as readonly MatchEvent<Command, Fact>[];
    const { steps } = foldRecord(playoutRules.game, events);
    const history = steps.map(({ facts }) => facts);
    const range = forkRange(playoutRules, history);
    return range && { playoutRules, commandSchema, steps, range };
  }, [playoutRules, commandSchema, match]);
  if (origin) return <Table match={match} origin={origin} />;
  return <NoBranch why={say(match.resultOnly ? resultOnly : playoutRules.unplayed)} />;
}
