import type { Viewer } from "../../../../services/engine/contract.ts";
import type { SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Turn } from "../../../../services/engine/live/turn.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { evolve } from "../../../../services/games/werewolf/rules/evolve.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import type { WaitScene } from "../../../../services/games/werewolf/rules/live/wait.ts";
import type { Prompt } from "../../../../services/games/werewolf/rules/prompts.ts";
import { initialState, type State } from "../../../../services/games/werewolf/rules/state.ts";
import { view } from "../../../../services/games/werewolf/rules/view.ts";

export type LiveTurn = Turn<Command, Fact, Prompt, WaitScene>;

export interface Knowledge {
  readonly sights: readonly SeenStep<Fact>[];
  readonly state: State;
}

export function knowledgeOf(sights: readonly SeenStep<Fact>[]): Knowledge {
  return { sights, state: sights.flat().reduce(evolve, initialState) };
}

/** The part of these sights that another viewer has. */
export function knowledgeAs(sights: readonly SeenStep<Fact>[], viewer: Viewer): Knowledge {
  let state = initialState;
  const theirs = sights.map((facts) => {
    return facts.flatMap((fact) => {
      const seen = view(fact, state, viewer);
      state = evolve(state, fact);
      return seen ?? [];
    });
  });
  return knowledgeOf(theirs.filter((facts) => facts.length > 0));
}

/** Where a room hides ballots, the turn holds the latest vote's. */
export function withLatestVote(
  sights: readonly SeenStep<Fact>[],
  vote?: Fact,
): readonly SeenStep<Fact>[] {
  const isVote = ({ type }: Fact): boolean => type === "voted";
  const index = sights.findLastIndex((facts) => facts.some(isVote));
  const facts = sights[index];
  if (!vote || !facts) return sights;
  return sights.with(
    index,
    facts.map((fact) => (isVote(fact) ? vote : fact)),
  );
}
