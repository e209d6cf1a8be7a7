const burst = 20;
const interval = 500;

/**
 * Older Safari throws at the 101st change to the history in 30 s. This token bucket allows 80, which
 * leaves room for the changes that cannot wait.
 */
export class WriteBudget {
  /** When all that was spent will have been earned again. */
  private fullAt = 0;

  /** Milliseconds until there is a write to spend. */
  waitAt(now: number): number {
    return Math.max(0, this.fullAt - (burst - 1) * interval - now);
  }

  spend(now: number): void {
    this.fullAt = Math.max(this.fullAt, now) + interval;
  }
}
