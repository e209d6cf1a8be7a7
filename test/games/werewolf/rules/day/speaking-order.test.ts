import { expect, test } from "vitest";
import { type Match, standard, table } from "../../support/match.ts";

function starts(match: Match) {
  const orders = match.until("speeches day").prompt("order")?.orders ?? [];
  return orders.map(({ first, direction }) => `${first} ${direction}`);
}

const order = (first, direction) => ({ type: "order", first, direction }) as const;

test("candidates speak from the lowest seat or the highest", () => {
  const speeches = table(standard).night().stand(9, 1, 4);
  const orders = speeches.prompt("order")?.orders.map((choice) => choice.order);
  expect(orders).toEqual([
    [1, 4, 9],
    [9, 4, 1],
  ]);
});

test("a candidate who withdraws loses his turn", () => {
  const match = table(standard).night().stand(1, 4, 9).do(order(1, "up"));
  const later = match.do({ type: "speak", seat: 1 }, { type: "withdraw", seat: 4 });
  expect(later.prompt("speak")?.next).toBe(9);
  expect(later.refusalOf({ type: "speak", seat: 4 })).toBe("not-a-speaker");
});

test("after one night death the sheriff starts beside the dead seat, and speaks last", () => {
  const day = table(standard).night({ kill: 5 }).elect(9).until("speeches day");
  expect(starts(day)).toEqual(["6 up", "4 down"]);
  expect(day.prompt("order")?.orders[0].order).toEqual([6, 7, 8, 10, 11, 12, 1, 2, 3, 4, 9]);
  expect(day.refusalOf(order(10, "up"))).toBe("wrong-order");
});

test("after none or several he starts beside himself", () => {
  expect(starts(table(standard).night().elect(12))).toEqual(["1 up", "11 down"]);
  expect(starts(table(standard).night({ kill: 5, poison: 8 }).elect(9))).toEqual([
    "10 up",
    "7 down",
  ]);
});

test("with no sheriff they start beside the last to die, or the lowest of several", () => {
  const match = table(standard, { sheriff: false });
  expect(starts(match.night({ kill: 5 }))).toEqual(["6 up", "4 down"]);
  expect(starts(match.night({ kill: 8, poison: 2 }))).toEqual(["3 up", "1 down"]);
  expect(starts(match.night({ kill: 8 }).exile(3).night())).toEqual(["4 up", "2 down"]);
});

test("if nobody has died the judge picks where", () => {
  expect(starts(table(standard, { sheriff: false }).night())).toHaveLength(24);
});

test("with no sheriff the direction is the reverse of the day before's", () => {
  const first = table(standard, { sheriff: false }).night().do(order(1, "up"));
  const second = first.exile(null).night({ kill: 5 }).until("speeches day");
  expect(second.prompt("order")).toBeUndefined();
  expect(second.state.stage.order).toEqual([4, 3, 2, 1, 12, 11, 10, 9, 8, 7, 6]);
});
