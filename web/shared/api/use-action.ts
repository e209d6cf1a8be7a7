import { useState } from "react";
import { type ApiError, asApiError } from "./error.ts";

export interface Action<Input extends unknown[]> {
  readonly run: (...input: Input) => Promise<void>;
  readonly busy: boolean;
  readonly error: ApiError | null;
}

/** The state of a button or form that writes: busy while it runs, and why it failed. */
export function useAction<Input extends unknown[]>(
  work: (...input: Input) => Promise<unknown>,
): Action<Input> {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);

  async function run(...input: Input): Promise<void> {
    setBusy(true);
    setError(null);
    try {
      await work(...input);
    } catch (thrown) {
      setError(asApiError(thrown));
    } finally {
      setBusy(false);
    }
  }

  return { run, busy, error };
}
