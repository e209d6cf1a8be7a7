import { useEffect, useState } from "react";
import type { z } from "zod";
import type { Typed } from "../../../../services/engine/contract.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import type { Step } from "../../../../services/engine/history/events.ts";
import { Branch, type Fork } from "../../../../services/engine/playout/branch.ts";
import type { PlayoutRules } from "../../../../services/engine/playout/rules.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import { setAddress } from "../../../shared/address/history.ts";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { freshDice } from "../../../shared/fresh-dice.ts";
import { makeHash, parseHash } from "./address.ts";

/** A branch at its fork, and after each move since. */
type Trail<Position> = readonly [Position, ...Position[]];

export function movesOf<Command>(
  trail: Trail<{ readonly steps: readonly { readonly command: Command }[] }>,
): Command[][] {
  return trail.slice(1).map(({ steps }, before) => {
    return steps.slice(trail[before]?.steps.length).map(({ command }) => command);
  });
}

/** A finished match, and the steps that a branch may leave from. */
export interface BranchOrigin<
  State,
  Command extends Typed,
  Fact extends Typed,
  Prompt extends Typed,
> {
  readonly playoutRules: PlayoutRules<State, Command, Fact, Prompt>;
  readonly commandSchema: z.ZodType<Command>;
  readonly steps: readonly Step<Command, Fact>[];
  readonly range: { readonly least: number; readonly most: number };
}

type Fault = "damaged" | "stepGone" | "cut";

interface BranchState<State, Command extends Typed, Fact extends Typed, Prompt extends Typed> {
  readonly fork: Fork;
  readonly trail: Trail<Branch<State, Command, Fact, Prompt>>;
  /** What was wrong with the address, or why the rules refused the last tap. */
  readonly fault?: Fault | Wording;
}

export interface Branching<
  State = unknown,
  Command extends Typed = Typed,
  Fact extends Typed = Typed,
  Prompt extends Typed = Typed,
> extends BranchState<State, Command, Fact, Prompt> {
  readonly origin: BranchOrigin<State, Command, Fact, Prompt>;
  readonly branch: Branch<State, Command, Fact, Prompt>;
  /** A new one for each question. */
  readonly question: string;
  /** Makes all that led to `next` one move. */
  moveTo(next: Branch<State, Command, Fact, Prompt>): void;
  /** `onward` plays whatever else belongs to the same move. */
  play(
    command: Command,
    onward?: (next: Branch<State, Command, Fact, Prompt>) => Branch<State, Command, Fact, Prompt>,
  ): boolean;
  /** Takes back the last move. With none left, it forks a step earlier; null at the deal. */
  readonly undo: (() => void) | null;
}

/** Plays the moves again, as far as the rules take them. */
function stateAt<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>(
  { playoutRules, steps }: BranchOrigin<State, Command, Fact, Prompt>,
  fork: Fork,
  moves: readonly (readonly Command[])[] = [],
): BranchState<State, Command, Fact, Prompt> {
  const history = steps.map(({ facts }) => facts);
  const first = Branch.from(playoutRules, history, fork);
  const later: (typeof first)[] = [];
  for (const move of moves) {
    const played = (later.at(-1) ?? first).play(move, seededDice(0));
    if (!played.ok) return { fork, trail: [first, ...later], fault: "cut" };
    later.push(played.branch);
  }
  return { fork, trail: [first, ...later] };
}

function readAddress<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>(
  origin: BranchOrigin<State, Command, Fact, Prompt>,
  stepId: string,
  hash: string,
): BranchState<State, Command, Fact, Prompt> {
  const { steps, range, commandSchema } = origin;
  const place = steps.findIndex(({ id }) => id === stepId);
  const at = Math.max(range.least, Math.min(place, range.most));
  const fresh = { at, seed: freshDice(2 ** 31) };
  if (stepId && place < 0) return { ...stateAt(origin, fresh), fault: "stepGone" };
  const given = parseHash(hash, commandSchema);
  if (given) return stateAt(origin, { at, seed: given.seed }, given.moves);
  return { ...stateAt(origin, fresh), fault: hash ? "damaged" : undefined };
}

/** A branch, which is kept in the page's address and nowhere else. */
export function useBranching<
  State,
  Command extends Typed,
  Fact extends Typed,
  Prompt extends Typed,
>(origin: BranchOrigin<State, Command, Fact, Prompt>): Branching<State, Command, Fact, Prompt> {
  const stepId = useQuery(["at"]).at;
  const [current, setCurrent] = useState(() => readAddress(origin, stepId, location.hash));
  const { fork, trail } = current;
  const [first, ...later] = trail;
  const branch = later.at(-1) ?? first;
  const at = origin.steps[fork.at]?.id;

  useEffect(() => {
    const path = withQuery(location.pathname + location.search, { at });
    setAddress(path + makeHash({ seed: fork.seed, moves: movesOf(trail) }));
  }, [at, fork, trail]);

  // A browser does not load the page again for a link that differs only after its `#`.
  useEffect(() => {
    const follow = ({ newURL }: HashChangeEvent): void => {
      setCurrent(readAddress(origin, stepId, new URL(newURL).hash));
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [origin, stepId]);

  const moveTo = (next: typeof branch): void => setCurrent({ fork, trail: [...trail, next] });
  function undo(): void {
    if (later.length > 0) setCurrent({ fork, trail: [first, ...later.slice(0, -1)] });
    else setCurrent(stateAt(origin, { ...fork, at: fork.at - 1 }));
  }
  return {
    ...current,
    origin,
    branch,
    question: `${fork.seed}/${fork.at}/${branch.steps.length}`,
    moveTo,
    play(command, onward = (next) => next) {
      const played = branch.play([command], freshDice);
      if (played.ok) moveTo(onward(played.branch));
      else setCurrent({ ...current, fault: played.refusal.message });
      return played.ok;
    },
    undo: later.length > 0 || fork.at > origin.range.least ? undo : null,
  };
}
