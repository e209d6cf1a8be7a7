import { useEffect, useState } from "react";
import type { Seat } from "../../../services/engine/contract.ts";
import type { Wording } from "../../../services/engine/wording.ts";

/** Something that the whole table feels. A game makes it from what its viewer has been shown. */
export interface Moment {
  readonly kind: "dawn" | "death" | "exile" | "win";
  /** In a catalogue. */
  readonly title: Wording;
  readonly note?: Wording;
  /** If not the kind's own. */
  readonly emblem?: string;
  readonly seats: readonly Seat[];
}

/** In milliseconds. A television is looked up at, so there it stays a little, quite still. */
export const momentLengths = { table: 950, page: 950, television: 2400 };

/** `table` is the nearest positioned element. */
export type MomentPlace = keyof typeof momentLengths;

export interface ShownMoment extends Moment {
  readonly at: number;
  readonly place: MomentPlace;
}

/**
 * The moment that came as `position` last moved forward, until its time is up. What was there at
 * the start is no moment, so a reload shows none.
 */
export function useMoment(
  position: number,
  place: MomentPlace,
  since: (earlier: number) => Moment | null,
): ShownMoment | null {
  const [earlier, setEarlier] = useState(position);
  const [shown, setShown] = useState<ShownMoment | null>(null);
  if (position !== earlier) {
    setEarlier(position);
    const moment = position > earlier && since(earlier);
    if (moment) setShown({ ...moment, at: position, place });
    else if (position < earlier) setShown(null);
  }

  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(null), momentLengths[shown.place]);
    return () => clearTimeout(timer);
  }, [shown]);

  return shown;
}

/** More steps than this at once are a device catching up. */
const mostAtOnce = 12;

/** For steps that are fed as they happen. The first to come are the match so far. */
export function useLiveMoment<Fact>(
  steps: readonly (readonly Fact[])[],
  place: MomentPlace,
  momentOf: (facts: readonly Fact[]) => Moment | null,
): ShownMoment | null {
  return useMoment(steps.length, place, (earlier) => {
    const isNews = earlier > 0 && steps.length - earlier <= mostAtOnce;
    return isNews ? momentOf(steps.slice(earlier).flat()) : null;
  });
}
