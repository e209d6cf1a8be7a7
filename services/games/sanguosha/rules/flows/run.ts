import type { Seat } from "../../../../engine/contract.ts";
import type { Dice } from "../../../../engine/dice.ts";
import type { Choice, Chosen } from "../choice.ts";
import type { Fact } from "../facts.ts";
import type { Asking, State } from "../state.ts";
import { dealAndPlay } from "./deal.ts";
import { type Ask, type Flow, Play } from "./play.ts";
import { turns } from "./turn.ts";

// The rules are generators, which cannot be stored. The state holds what went into the present turn
// instead, and playing that again brings a generator to the same point.

/** The rules, stopped at a question. */
class Run {
  ask: Ask | null = null;
  private readonly choices = new Map<Seat, readonly Choice[]>();

  constructor(
    private readonly play: Play,
    private readonly flow: Flow,
  ) {}

  choicesOf(seat: Seat): readonly Choice[] {
    const choices = this.choices.get(seat) ?? this.ask?.choicesOf(seat) ?? [];
    this.choices.set(seat, choices);
    return choices;
  }

  /** Goes on to the next question, and gives the facts on the way. A new run takes no answers. */
  advance(answers: readonly Chosen[] | null, dice: Dice): Fact[] {
    const { play } = this;
    play.dice = dice;
    if (answers) play.add({ type: "answered", answers });
    this.choices.clear();
    this.ask = this.flow.next(answers ?? []).value ?? null;
    if (this.ask) {
      const { question, seats } = this.ask;
      const asking = { n: (play.state.asking?.n ?? 0) + 1, question, seats };
      play.add({ type: "asked", asking });
      stopped.set(asking, this);
    }
    return play.facts.splice(0);
  }
}

/** Runs by the question that they stand at. This only saves playing the turn again. */
const stopped = new WeakMap<Asking, Run>();

/** Dice that first repeat these throws. */
export function loadedDice(throws: readonly number[], dice: Dice): Dice {
  let used = 0;
  return (sides) => (used < throws.length ? (throws[used++] ?? 0) % sides : dice(sides));
}

/** From an empty table, or from a turn's start. */
export function runFrom(play: Play): Run {
  return new Run(play, play.state.turn === 0 ? dealAndPlay(play) : turns(play));
}

function replay({ log }: State): Run {
  if (!log) throw new Error("A question was asked outside any turn.");
  const dice = loadedDice(log.throws, () => 0);
  const run = runFrom(new Play(log.from, dice));
  run.advance(null, dice);
  for (const answers of log.answers) run.advance(answers, dice);
  return run;
}

export function runAt(state: State, asking: Asking): Run {
  const kept = stopped.get(asking);
  if (kept) return kept;
  const run = replay(state);
  stopped.set(asking, run);
  return run;
}

export function resume(
  state: State,
  asking: Asking,
  answers: readonly Chosen[],
  dice: Dice,
): Fact[] {
  const run = runAt(state, asking);
  stopped.delete(asking);
  return run.advance(answers, dice);
}
