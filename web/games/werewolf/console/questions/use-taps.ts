import { useState } from "react";

export interface Taps<Answer> {
  readonly now: Answer;
  readonly tap: (next: Answer) => void;
  /** Takes back the latest tap. Undefined before the first. */
  readonly undo: (() => void) | undefined;
}

/** An answer that takes several taps. Undo takes those back before it reaches the step before. */
export function useTaps<Answer>(start: () => Answer): Taps<Answer> {
  const [first] = useState(start);
  const [later, setLater] = useState<readonly Answer[]>([]);
  return {
    now: later.at(-1) ?? first,
    tap: (next) => setLater([...later, next]),
    undo: later.length > 0 ? () => setLater(later.slice(0, -1)) : undefined,
  };
}
