import type { Seat } from "../../../../engine/contract.ts";
import type { Effect, Night } from "../../roles/skill.ts";
import { blockedSeats, isKnifeBlocked } from "../abilities.ts";
import { skillOf } from "../skills/index.ts";
import { namedBy } from "../skills/uses.ts";
import type { Act, Diversion, State } from "../state.ts";

// The first half of a night: acts as named ─▶ blocked? ─▶ redirected ─▶ effects.

export interface RedirectedNight extends Night {
  /** Tonight's, in the order in which they came. `state` has them too. */
  readonly diversions: readonly Diversion[];
}

/** An act may be blocked by one that is called after it. A choice of card or of deal stands. */
function whyBlocked(state: State, { act, skill }: Effect, blocked: readonly Seat[]): string | null {
  if (skill.kind === "choice" || skill.kind === "bond") return null;
  if (skill.id === "knife") return isKnifeBlocked(state) ? "blocked" : null;
  if (act.seats.some((user) => blocked.includes(user)) && !skill.blocks) return "blocked";
  // A check still gives an answer, and so has to land somewhere.
  const powerless = act.seats.some((user) => state.statuses[user]?.powerless);
  return powerless && !skill.shows ? "powerless" : null;
}

function canceller(state: State, effect: Effect, all: readonly Effect[]): string | null {
  const rival = all.find((other) => {
    if (other === effect) return false;
    return (
      effect.skill.cancels?.(state, effect, other) || other.skill.cancels?.(state, other, effect)
    );
  });
  return rival?.skill.id ?? null;
}

/** Leaves out the acts that fail, and notes why in `diversions`. */
function withoutFailed(
  effects: readonly Effect[],
  diversions: Diversion[],
  why: (effect: Effect) => string | null,
): Effect[] {
  return effects.filter((effect) => {
    const by = why(effect);
    if (by === null) return true;
    for (const named of effect.seats)
      diversions.push({ skill: effect.skill.id, named, hit: null, by });
    return false;
  });
}

function redirected(night: Night, by: Effect, effect: Effect, diversions: Diversion[]): Effect {
  let { reflected } = effect;
  const seats = effect.seats.map((seat, place) => {
    const moved = by.skill.redirects?.(night, by, effect, seat);
    if (!moved) return seat;
    const named = namedBy(effect.act)[place] ?? seat;
    diversions.push({ skill: effect.skill.id, named, hit: moved.seat, by: by.skill.id });
    reflected = moved.reflected;
    return moved.seat;
  });
  return { act: effect.act, skill: effect.skill, seats, ...(reflected && { reflected }) };
}

/** This round's night so far, with `coming` as its latest act. Redirections go in the order of the calls. */
export function effectsOf(state: State, coming?: Act): RedirectedNight {
  const acts: Act[] = state.acts.filter(({ round }) => round === state.round);
  if (coming) acts.push(coming);
  const named = acts.map((act) => ({
    act,
    skill: skillOf(act.skill, state.board),
    seats: namedBy(act),
  }));
  const diversions: Diversion[] = [];
  const blocked = blockedSeats(state);
  const unblocked = withoutFailed(named, diversions, (effect) =>
    whyBlocked(state, effect, blocked),
  );
  let effects = withoutFailed(unblocked, diversions, (effect) =>
    canceller(state, effect, unblocked),
  );

  for (const place of effects.keys()) {
    const night = { state, effects };
    const by = effects[place];
    if (!by?.skill.redirects) continue;
    effects = effects.map((effect) =>
      effect === by ? by : redirected(night, by, effect, diversions),
    );
  }
  if (diversions.length === 0) return { state, effects, diversions };
  const earlier = state.diversions.filter(({ round }) => round < state.round);
  const tonight = diversions.map((diversion) => ({ ...diversion, round: state.round }));
  return { state: { ...state, diversions: [...earlier, ...tonight] }, effects, diversions };
}
