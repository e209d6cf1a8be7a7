import type { Game, Seat, Typed } from "../contract.ts";

/** What each seat knows of a match. A seat catches up only when it is asked to. */
export class SeatKnowledge<State, Command extends Typed, Fact extends Typed> {
  /** The fold of every fact so far. */
  state: State;
  readonly history: { readonly fact: Fact; readonly before: State }[] = [];
  private readonly seats = new Map<Seat, { knowledge: State; seen: number }>();

  constructor(private readonly game: Game<State, Command, Fact>) {
    this.state = game.initialState;
  }

  add(facts: readonly Fact[]): void {
    for (const fact of facts) {
      this.history.push({ fact, before: this.state });
      this.state = this.game.evolve(this.state, fact);
    }
  }

  /** A copy to play on from, in which `state` is the truth. It may differ in what nobody has seen. */
  fork(state: State): SeatKnowledge<State, Command, Fact> {
    const copy = new SeatKnowledge(this.game);
    copy.state = state;
    for (let seat = 1; seat <= this.game.outline(state).seats; seat++) {
      copy.seats.set(seat, { knowledge: this.knownTo(seat), seen: 0 });
    }
    return copy;
  }

  knownTo(seat: Seat): State {
    const { game, history } = this;
    const known = this.seats.get(seat) ?? { knowledge: game.initialState, seen: 0 };
    this.seats.set(seat, known);
    for (let next = history[known.seen]; next; next = history[++known.seen]) {
      const seen = game.view(next.fact, next.before, seat);
      if (seen) known.knowledge = game.observe(known.knowledge, seen);
    }
    return known.knowledge;
  }
}
