import type { Seat } from "../../../../engine/contract.ts";
import type { Dice } from "../../../../engine/dice.ts";
import type { Choice, Chosen, Question } from "../choice.ts";
import { evolve } from "../evolve.ts";
import type { Fact } from "../facts.ts";
import type { State } from "../state.ts";

/** Whom the rules wait for. Whether they ask, and whom, must follow from what all can see. */
export interface Ask {
  readonly question: Question;
  readonly seats: readonly Seat[];
  readonly mayPass: boolean;
  choicesOf(seat: Seat): readonly Choice[];
}

/** A piece of the rules, which stops wherever it needs an answer. It yields null to end the match. */
export type Flow<Result = void> = Generator<Ask | null, Result, readonly Chosen[]>;

/** A turn as it is being played. Each rule reads the state that those before it left. */
export class Play {
  facts: Fact[] = [];
  /** What the turn's player has done so far, by the id of a skill or a card. It ends with the turn. */
  readonly tally = new Map<string, number>();

  constructor(
    public state: State,
    public dice: Dice,
  ) {}

  add(fact: Fact): void {
    this.facts.push(fact);
    this.state = evolve(this.state, fact);
  }

  /** Leaves something to chance, and notes the throws so that the turn can be played again. */
  chance<Outcome>(draw: (dice: Dice) => Outcome): Outcome {
    const throws: number[] = [];
    const outcome = draw((sides) => {
      const thrown = this.dice(sides);
      throws.push(thrown);
      return thrown;
    });
    this.add({ type: "thrown", throws });
    return outcome;
  }

  timesOf(what: string): number {
    return this.tally.get(what) ?? 0;
  }

  count(what: string, times = 1): void {
    this.tally.set(what, this.timesOf(what) + times);
  }
}
