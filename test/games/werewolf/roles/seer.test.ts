import { expect, test } from "vitest";
import { standard, table } from "../support/match.ts";

const match = table(standard, { sheriff: false });
const check = (target) => ({ type: "act", skill: "check", target }) as const;

test("a wolf checks as a wolf (查杀), and everyone else as good (金水)", () => {
  const findings = [1, 5, 10].map((seat) => match.night({ check: seat }).state.acts[0].finding);
  expect(findings).toEqual(["wolf", "good", "good"]);
});

test("the seer checks another living seat", () => {
  const awake = match.night({ kill: 5 }).exile(null).night({}, "seer");
  expect(awake.refusalOf(check(9))).toBe("self-check");
  expect(awake.refusalOf(check(5))).toBe("seat-is-out");
});

test("he checks on the night that he is knifed, and never after", () => {
  const knifed = match.night({ kill: 9, check: 1 });
  expect(knifed.state.acts.at(-1)).toMatchObject({ skill: "check", finding: "wolf" });
  expect(knifed.exile(null).night({}, "seer").refusalOf(check(2))).toBe("role-is-out");
});
