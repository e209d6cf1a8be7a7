import type { Viewer } from "../../../../services/engine/contract.ts";
import type { Sight } from "../../../../services/engine/history/feed.ts";
import type { Turn } from "../../../../services/engine/live/turn.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { evolve } from "../../../../services/games/werewolf/rules/evolve.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import type { Scene } from "../../../../services/games/werewolf/rules/live/wait.ts";
import type { Prompt } from "../../../../services/games/werewolf/rules/prompts.ts";
import { initialState, type State } from "../../../../services/games/werewolf/rules/state.ts";
import { view } from "../../../../services/games/werewolf/rules/view.ts";

export type LiveTurn = Turn<Command, Fact, Prompt, Scene>;

export interface Knowledge {
  readonly sights: readonly Sight<Fact>[];
  readonly state: State;
}

export function knowledgeOf(sights: readonly Sight<Fact>[]): Knowledge {
  return { sights, state: sights.flat().reduce(evolve, initialState) };
}

/** The part of these sights that another viewer has. */
export function knowledgeAs(sights: readonly Sight<Fact>[], viewer: Viewer): Knowledge {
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
  sights: readonly Sight<Fact>[],
  vote?: Fact,
): readonly Sight<Fact>[] {
  const isVote = ({ type }: Fact): boolean => type === "voted";
  const place = sights.findLastIndex((facts) => facts.some(isVote));
  const facts = sights[place];
  if (!vote || !facts) return sights;
  return sights.with(
    place,
    facts.map((fact) => (isVote(fact) ? vote : fact)),
  );
}
