import type { Seat } from "../contract.ts";
import type { Actor } from "../history/events.ts";
import type { LiveFact } from "./events.ts";
import type { Wait } from "./rules.ts";
import { type LiveState, windowAt } from "./state.ts";

export function startLive<Command, Fact>(
  { settings, bots }: Extract<LiveFact, { type: "went-live" }>,
  wait: Wait | null,
  at: number,
): LiveState<Command, Fact> {
  const window = windowAt<Command, Fact>(1, wait, at);
  return {
    settings,
    window,
    pause: null,
    runningSince: at,
    bots,
    botMovedInSecret: false,
    missed: [],
    silences: 0,
  };
}

/** A secret answer leaves `missed` and `silences` alone, since what they lead to is public. */
function heardFrom<Command, Fact>(
  live: LiveState<Command, Fact>,
  seat: Seat,
): LiveState<Command, Fact> {
  const { moves, wait } = live.window;
  const window = { ...live.window, moves: { ...moves, [seat]: (moves[seat] ?? 0) + 1 } };
  if (wait?.fixed || live.bots.includes(seat)) return { ...live, window };
  return { ...live, window, missed: live.missed.filter((other) => other !== seat), silences: 0 };
}

function ranOut<Command, Fact>(live: LiveState<Command, Fact>): LiveState<Command, Fact> {
  const { wait, moves } = live.window;
  if (!wait || wait.fixed || wait.optional) return live;
  const people = wait.awaited.filter((seat) => !live.bots.includes(seat));
  const silent = people.filter((seat) => !moves[seat]);
  if (silent.length === 0) return live;
  const silences = live.silences + (silent.length === people.length ? 1 : 0);
  return { ...live, missed: [...new Set([...live.missed, ...silent])], silences };
}

function waitingFor<Command, Fact>(
  live: LiveState<Command, Fact>,
  wait: Wait | null,
  at: number,
): LiveState<Command, Fact> {
  const { window, pause } = live;
  if (wait?.key === window.wait?.key) return { ...live, window: { ...window, wait } };
  return {
    ...live,
    window: windowAt(window.n + 1, wait, at),
    pause: pause && { ...pause, since: at },
  };
}

export function afterStep<Command, Fact>(
  live: LiveState<Command, Fact>,
  actor: Actor,
  wait: Wait | null,
  at: number,
): LiveState<Command, Fact> {
  if (actor.seat !== undefined) return waitingFor(heardFrom(live, actor.seat), wait, at);
  return waitingFor(actor.account ? { ...live, silences: 0 } : ranOut(live), wait, at);
}

/** A table that is taken back waits for the judge, or the clock would play the step again. */
export function afterRewind<Command, Fact>(
  live: LiveState<Command, Fact>,
  wait: Wait | null,
  at: number,
): LiveState<Command, Fact> {
  const moved = waitingFor(live, wait, at);
  if (moved.window.n === live.window.n) return moved;
  return { ...moved, pause: { cause: "host", since: at } };
}

export function evolveLive<Command, Fact>(
  live: LiveState<Command, Fact>,
  fact: Exclude<LiveFact<Command, Fact>, { type: "went-live" }>,
  at: number,
): LiveState<Command, Fact> | null {
  const { window } = live;
  switch (fact.type) {
    case "held": {
      const { seat } = fact.held;
      const others = window.held.filter((other) => other.seat !== seat);
      const choices = { ...window.choices, [seat]: (window.choices[seat] ?? 0) + 1 };
      const holding = { ...window, held: [...others, fact.held], heldAt: at, choices };
      return heardFrom({ ...live, window: holding }, seat);
    }
    case "clock-stopped":
      return { ...live, pause: { cause: fact.cause, since: Date.parse(fact.since) } };
    case "clock-restarted": {
      const lost = at - (live.pause?.since ?? at);
      const later = { ...window, openedAt: window.openedAt + lost, heldAt: at };
      return { ...live, window: later, pause: null, runningSince: at, silences: 0 };
    }
    case "time-added":
      return { ...live, window: { ...window, addedSeconds: window.addedSeconds + fact.seconds } };
    case "bot-seated": {
      const without = (seats: readonly Seat[]): Seat[] => seats.filter((it) => it !== fact.seat);
      const bots = fact.bot ? [...without(live.bots), fact.seat] : without(live.bots);
      return { ...live, bots, missed: without(live.missed) };
    }
    case "phone-changed":
      return live;
    case "broke-off":
      return null;
  }
}
