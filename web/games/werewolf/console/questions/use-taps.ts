import { useState } from "react";

/** `undo` takes back the latest tap, and is undefined before the first. */
export type Taps<Answer> = [now: Answer, tap: (next: Answer) => void, undo?: () => void];

/** An answer that takes several taps. Undo takes those back before it reaches the step before. */
export function useTaps<Answer>(start: () => Answer): Taps<Answer> {
  const [first] = useState(start);
  const [later, setLater] = useState<readonly Answer[]>([]);
  const undo = later.length > 0 ? () => setLater(later.slice(0, -1)) : undefined;
  return [later.at(-1) ?? first, (next) => setLater([...later, next]), undo];
}
