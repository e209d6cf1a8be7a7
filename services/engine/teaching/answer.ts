import type { Dilemma } from "./teaching.ts";

// A pupil's answer is one option's key, or several keys joined where a skill names several seats.

type Choices = Pick<Dilemma, "options" | "picks">;

const separator = "|";

export function makeAnswer(keys: readonly string[]): string {
  return keys.toSorted().join(separator);
}

export function parseAnswer(answer: string): string[] {
  return answer.split(separator);
}

/** Whether these options, all together, are something that the seat could have done. */
export function isWholeAnswer({ options, picks }: Choices, keys: readonly string[]): boolean {
  const chosen = options.filter(({ key }) => keys.includes(key));
  if (chosen.length !== keys.length) return false;
  if (!picks || chosen.some(({ target }) => target === null)) return chosen.length === 1;
  return chosen.length >= picks.least && chosen.length <= picks.most;
}

export function isGoodAnswer(answer: string, best: readonly string[]): boolean {
  return parseAnswer(answer).every((key) => best.includes(key));
}

/** Whether some whole answer can be made of the good options. */
export function isSoluble({ options, picks }: Choices, best: readonly string[]): boolean {
  const good = options.filter(({ key }) => best.includes(key));
  return good.some(({ target }) => target === null) || good.length >= (picks?.least ?? 1);
}
