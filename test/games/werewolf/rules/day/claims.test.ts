import { expect, test } from "vitest";
import { standard, table } from "../../support/match.ts";

const day = table(standard).night({ kill: 5 }).elect(9).until("speeches day");
const claim = (said) => ({ type: "claim", claim: said }) as const;

test("a claim may be a lie, and changes nothing but the list of claims", () => {
  const lie = { kind: "role", seat: 1, role: "seer" };
  expect(day.do(claim(lie)).state).toEqual({ ...day.state, claims: [{ ...lie, round: 1 }] });
});

test.each([
  [{ kind: "role", seat: 1, role: "guard" }, "not-on-board"],
  [{ kind: "check", seat: 1, target: 13, finding: "good" }, "no-such-seat"],
  [{ kind: "plan", seat: 1, targets: [2, 3, 4, 6] }, "plan-length"],
  [{ kind: "call", seat: 1, target: 2 }, "not-sheriff"],
  [{ kind: "call", seat: 9, target: 5 }, "seat-is-out"],
])("what could not even be said is refused: %j", (said, code) => {
  expect(day.refusalOf(claim(said))).toBe(code);
});

test("the dead claim in the round of their last words, and no later", () => {
  const siding = claim({ kind: "side", seat: 5, target: 9 });
  expect(day.refusalOf(siding)).toBeNull();
  expect(day.exile(null).night().refusalOf(siding)).toBe("seat-is-out");
});
