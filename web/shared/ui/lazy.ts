import { useEffect, useState } from "react";

/** Code or words that are fetched when they are first needed. */
export interface Lazy<Value> {
  /** Undefined until it has come. */
  value?: Value;
  load(): Promise<Value>;
}

export function lazily<Value>(fetch: () => Promise<Value>): Lazy<Value> {
  const lazy: Lazy<Value> = {
    async load() {
      lazy.value ??= await fetch();
      return lazy.value;
    },
  };
  return lazy;
}

/**
 * Fetches them side by side, and gives undefined until all have come. React's `Suspense` would do,
 * but that it holds its fallback on the screen for 300 ms, however soon the code comes.
 */
export function useAllLazy<Value>(parts: readonly Lazy<Value>[]): Value[] | undefined {
  const [, redraw] = useState<unknown>();
  const values = parts.map(({ value }) => value).filter((value) => value !== undefined);
  const whole = values.length === parts.length;

  useEffect(() => {
    if (whole) return;
    // Thrown while drawing, a failure reaches the page that offers to try again.
    Promise.all(parts.map((part) => part.load())).then(redraw, (error: unknown) =>
      redraw(() => {
        throw error;
      }),
    );
  });

  return whole ? values : undefined;
}

export function useLazy<Value>(part: Lazy<Value>): Value | undefined {
  return useAllLazy([part])?.[0];
}
