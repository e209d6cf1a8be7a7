import { expect, test } from "vitest";
import { WriteBudget } from "../../../web/shared/address/write-budget.ts";

test("a key held for two minutes makes at most 80 writes in any 30 s, the first 20 at once", () => {
  const budget = new WriteBudget();
  const writes: number[] = [];
  for (let now = 0; now < 120_000; now += 10) {
    expect(budget.waitAt(now)).toBeLessThanOrEqual(500);
    if (budget.waitAt(now) > 0) continue;
    budget.spend(now);
    writes.push(now);
  }
  const counts = writes.map((from) => writes.filter((at) => at >= from && at <= from + 30_000));
  expect(Math.max(...counts.map(({ length }) => length))).toBe(80);
  expect(writes[19]).toBe(190);
});
