import type { Turn } from "../../../services/games/live/turn.ts";
import type { Sight } from "../../../services/games/record/feed.ts";
import type { Command } from "../../../services/games/werewolf/commands.ts";
import { evolve } from "../../../services/games/werewolf/evolve.ts";
import type { Fact } from "../../../services/games/werewolf/facts.ts";
import type { Scene } from "../../../services/games/werewolf/live/wait.ts";
import type { Prompt } from "../../../services/games/werewolf/prompts.ts";
import { initialState, type State } from "../../../services/games/werewolf/state.ts";
import { view } from "../../../services/games/werewolf/view.ts";

export type LiveTurn = Turn<Command, Fact, Prompt, Scene>;

export interface Knowledge {
  readonly sights: readonly Sight<Fact>[];
  readonly state: State;
}

export function knowledgeOf(sights: readonly Sight<Fact>[]): Knowledge {
  return { sights, state: sights.flat().reduce(evolve, initialState) };
}

/** What the whole table knows. Whatever a neighbour may see or hear is drawn from this alone. */
export function commonKnowledge(sights: readonly Sight<Fact>[]): Knowledge {
  let state = initialState;
  const common = sights.map((facts) => {
    return facts.flatMap((fact) => {
      const seen = view(fact, state, "spectator");
      state = evolve(state, fact);
      return seen ?? [];
    });
  });
  return knowledgeOf(common.filter((facts) => facts.length > 0));
}
