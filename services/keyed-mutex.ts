/** Runs the jobs that share a key one after the other, in the order in which they came. */
export class KeyedMutex {
  private readonly last = new Map<string, Promise<unknown>>();

  run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = (this.last.get(key) ?? Promise.resolve()).then(job);
    const forget = (): void => {
      if (this.last.get(key) === settled) this.last.delete(key);
    };
    const settled = result.then(forget, forget);
    this.last.set(key, settled);
    return result;
  }
}
