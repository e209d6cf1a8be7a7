import { setImmediate } from "node:timers/promises";

// One thread serves every live table, so long work is done in time slices.

/** A slice ends with whichever comes first, since one piece may cost a thousand times another. */
export const sliceLimits = { pieces: 200, milliseconds: 10 };

class TimeSlice {
  private pieces = 0;
  private began = performance.now();

  /** Call it after each piece of work. */
  endsWithPiece(): boolean {
    if (++this.pieces >= sliceLimits.pieces) return true;
    return performance.now() - this.began >= sliceLimits.milliseconds;
  }

  async giveWay(): Promise<void> {
    await setImmediate();
    this.pieces = 0;
    this.began = performance.now();
  }
}

/** The same items, with the server's other work let in before, between and after them. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  const slice = new TimeSlice();
  await slice.giveWay();
  for (const item of items) {
    yield item;
    if (slice.endsWithPiece()) await slice.giveWay();
  }
  await slice.giveWay();
}

export async function pacedMap<Item, Result>(
  items: Iterable<Item>,
  change: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const item of paced(items)) results.push(change(item));
  return results;
}

/** Work that yields wherever it may be put down for a moment. */
export type Work<Result> = Generator<void, Result, void>;

export function atOnce<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

export async function inTimeSlices<Result>(work: Work<Result>): Promise<Result> {
  const slice = new TimeSlice();
  let step = work.next();
  while (!step.done) {
    if (slice.endsWithPiece()) await slice.giveWay();
    step = work.next();
  }
  await slice.giveWay();
  return step.value;
}
