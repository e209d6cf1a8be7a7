import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import type { RoundStage } from "./stage.ts";
import type { State } from "./state.ts";

/** The facts of one command as they pile up. Each rule reads the state that those before it left. */
export class Play {
  readonly facts: Fact[] = [];

  /** The state before the command. */
  readonly start: State;

  constructor(public state: State) {
    this.start = state;
  }

  add(fact: Fact): void {
    this.facts.push(fact);
    this.state = evolve(this.state, fact);
  }

  moveOn(stage: RoundStage): void {
    this.add({ type: "moved-on", stage });
  }
}
