import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { outcomeOf, testApp } from "../../support/app.ts";
import { drawnTable } from "../../support/drawn-table.ts";
import { goodWin } from "../../support/match-day.ts";

const site = await testApp();
afterAll(site.close);

test("a paper begun before its table was reseated is refused until it has seen the new seats", async () => {
  const { day, seats, swapFirstTwo, read } = await drawnTable(site);
  const id = randomUUID();
  const players = seats.map((player, index) => ({ seat: index + 1, player }));
  async function enter(seen: readonly string[]) {
    const at = { day, sitting: 1, table: 1, seats: seen };
    return outcomeOf(await site.judge.post("/paper-matches", { id, at, players, result: goodWin }));
  }

  const reseated = await swapFirstTwo();
  expect(await enter(seats)).toBe("409 seating-changed");
  expect((await read()).match).toBeNull();

  // The judge says that it was played as first seated. A resend passes too.
  expect([await enter(reseated), await enter(reseated)]).toEqual(["201", "201"]);
  expect(await read()).toMatchObject({ seats, match: { id } });
});
