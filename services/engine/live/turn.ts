import type { Game, Seat, Typed, Viewer } from "../contract.ts";
import { seatsUpTo } from "../contract.ts";
import { closingTime, deadlineOf } from "./clock.ts";
import type { PauseCause } from "./events.ts";
import type { HeldAnswer } from "./rules.ts";
import { heldBy, type LiveState, promptIdOf } from "./state.ts";

/** What one seat may do now. An answer names `id`, and is refused once there is a later one. */
interface SeatPrompts<Prompt = Typed> {
  readonly seat: Seat;
  readonly id: string;
  readonly prompts: readonly Prompt[];
}

/** `command` is there for the seat itself and for the judge. */
export interface SeenAnswer<Command = Typed, Fact = Typed> {
  readonly seat: Seat;
  readonly command: Command | null;
  readonly facts: readonly Fact[];
}

/** A running clock has `until`, an ISO 8601 instant; a stopped one has the seconds `left`. */
interface TurnClock {
  readonly seconds: number;
  readonly until: string | null;
  readonly left: number | null;
  /** With this many seconds left, the table is warned. */
  readonly warning?: number;
}

/** The present wait, as one viewer may know it. */
export interface Turn<Command = Typed, Fact = Typed, Prompt = Typed, WaitScene = Typed> {
  readonly n: number;
  readonly scene: WaitScene | null;
  readonly clock: TurnClock | null;
  readonly pause: PauseCause | null;
  /** Who has yet to answer. Empty where that is a secret. */
  readonly waitingFor: readonly Seat[];
  readonly answers: readonly SeenAnswer<Command, Fact>[];
  /** The viewer's own, if it has anything to do. The judge gets every seat's. */
  readonly askings: readonly SeatPrompts<Prompt>[];
  /** Where the room keeps ballots out of the feed: the latest vote, for as long as it is on show. */
  readonly latestVote?: Fact;
}

function clockOf(live: LiveState<unknown, unknown>): TurnClock | null {
  const { wait, addedSeconds } = live.window;
  const deadline = deadlineOf(live);
  if (!wait || deadline === null) return null;
  const { warning } = wait;
  const length = { seconds: wait.seconds + addedSeconds, ...(warning && { warning }) };
  if (live.pause) {
    return { ...length, until: null, left: Math.max(0, deadline - live.pause.since) / 1000 };
  }
  const until = wait.fixed ? deadline : (closingTime(live) ?? deadline);
  return { ...length, until: new Date(until).toISOString(), left: null };
}

export function seenAnswers<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  state: State,
  answers: readonly HeldAnswer<Command, Fact>[],
  viewer: Viewer,
): SeenAnswer<Command, Fact>[] {
  const found: SeenAnswer<Command, Fact>[] = [];
  for (const { seat, command, facts } of answers) {
    const own = viewer === "judge" || viewer === seat;
    const seen =
      facts.length > 0 ? facts.flatMap((it) => game.view(it, state, viewer) ?? []) : facts;
    if (own || seen.length > 0) found.push({ seat, command: own ? command : null, facts: seen });
  }
  return found;
}

/** The part of a turn that is the same for every viewer but the judge, who knows whom it waits for. */
export function commonTurn<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  state: State,
  live: LiveState<Command, Fact>,
  isJudge: boolean,
): Omit<Turn<Command, Fact>, "answers" | "askings"> {
  const { window, settings } = live;
  const { wait } = window;
  const vote = settings.hideBallots && !isJudge && game.live.hiddenBallots?.latest(state);
  const latestVote = vote && game.view(vote, state, "spectator");
  const isSecret = (wait?.fixed || wait?.optional) && !isJudge;
  return {
    n: window.n,
    scene: wait?.scene ?? null,
    clock: clockOf(live),
    pause: live.pause?.cause ?? null,
    waitingFor: !wait || isSecret ? [] : wait.awaited.filter((seat) => !heldBy(window, seat)),
    ...(latestVote && { latestVote }),
  };
}

/** The seats whose prompts the viewer is given. One whose answer is final is asked no more. */
export function seatsAsked<State>(
  game: Pick<Game<State>, "outline">,
  state: State,
  { window }: LiveState<unknown, unknown>,
  viewer: Viewer,
): Seat[] {
  if (viewer === "spectator") return [];
  const seats = viewer === "judge" ? seatsUpTo(game.outline(state).seats) : [viewer];
  return seats.filter((seat) => !heldBy(window, seat)?.final);
}

export function turnFor<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>(
  game: Game<State, Command, Fact, Prompt>,
  state: State,
  live: LiveState<Command, Fact>,
  viewer: Viewer,
): Turn<Command, Fact, Prompt> {
  const askings = seatsAsked(game, state, live, viewer).map((seat) => {
    return { seat, id: promptIdOf(live.window, seat), prompts: game.prompts(state, seat) };
  });
  return {
    ...commonTurn(game, state, live, viewer === "judge"),
    answers: seenAnswers(game, state, live.window.held, viewer),
    askings: askings.filter(({ prompts }) => prompts.length > 0),
  };
}
