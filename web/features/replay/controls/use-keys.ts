import { useEffectEvent, useLayoutEffect } from "react";
import type { StepDirection } from "../timeline/navigation.ts";
import type { Cursor } from "../timeline/use-cursor.ts";

/** Each gives the frame that it leads to. */
export interface Jumps {
  /** For Shift with an arrow. */
  readonly jump: (direction: StepDirection) => number;
  /** For Page Up and Page Down, in a game that has a longer move still. */
  readonly longJump?: (direction: StepDirection) => number;
}

const typedIn = "textarea, input:not([type=range], [type=checkbox], [type=radio])";

/**
 * Whether the focused control has a use of its own for this key. A choice keeps the focus once it
 * is made, so outside a form it leaves ← and → to the replay, and is changed with ↑ and ↓.
 */
function isTaken({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(`dialog, form select, form [type=radio], ${typedIn}`)) return true;
  return key === " " && target.matches("button, summary, select, [type=checkbox], [type=radio]");
}

export function useKeys(
  { frame, known, goTo }: Cursor,
  { jump, longJump }: Jumps,
  togglePlay: () => void,
): void {
  const press = useEffectEvent((event: KeyboardEvent): void => {
    // Alt with an arrow is the browser's own back and forward.
    if (event.altKey || event.ctrlKey || event.metaKey || isTaken(event)) return;
    const step = (direction: StepDirection): void => {
      goTo(event.shiftKey ? jump(direction) : frame.index + direction);
    };
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      PageUp: longJump && (() => goTo(longJump(-1))),
      PageDown: longJump && (() => goTo(longJump(1))),
      Home: () => goTo(0),
      End: () => goTo(known.length - 1),
      " ": togglePlay,
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });

  // Before the first paint, so that no key is lost once the table is in sight.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
