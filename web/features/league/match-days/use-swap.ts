import { useState } from "react";
import { useShownDay } from "./day.ts";

/** A seat, or with no table, a place on the bench. */
interface Spot {
  readonly at: { readonly table: number; readonly seat: number } | null;
  readonly player: string | null;
}

export interface Swap {
  readonly held: Spot | null;
  isHeld(spot: Spot): boolean;
  pick(spot: Spot): void;
}

/** Two taps change two places. */
export function useSwap(sitting: number): Swap {
  const { tap } = useShownDay();
  const [held, setHeld] = useState<Spot | null>(null);
  const isHeld = (spot: Spot): boolean => JSON.stringify(spot) === JSON.stringify(held);

  function move({ player }: Spot, { at }: Spot): boolean {
    if (!player || !at) return false;
    tap({ type: "seat", sitting, ...at, player });
    return true;
  }

  function pick(spot: Spot): void {
    const isDone = held !== null && (isHeld(spot) || move(held, spot) || move(spot, held));
    setHeld(isDone ? null : spot);
  }

  return { held, isHeld, pick };
}
