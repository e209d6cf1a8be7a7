/** Runs a job once at a time. All who ask while it runs share one further run. */
export function coalesced(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> = Promise.resolve();
  let waiting: Promise<void> | null = null;
  const start = (): Promise<void> => {
    waiting = null;
    return job();
  };
  return () => {
    waiting ??= running.then(start, start);
    running = waiting;
    return waiting;
  };
}
