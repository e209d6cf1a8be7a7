import type { Seat } from "../../../../../engine/contract.ts";
import type { Fact, FactOf } from "../../../rules/facts.ts";
import { isWolf, living } from "../../../rules/seats.ts";
import type { Clue } from "./clue.ts";
import { type ClueReader, having, isPowerless, not } from "./reader.ts";

function dies(step: readonly Fact[], seat: Seat): boolean {
  return step.some((fact) => {
    return fact.type === "died" && fact.time === "day" && fact.fates[0]?.seat === seat;
  });
}

/** What is shown by whether a shot, a duel or a taking killed. */
export function attack(
  read: ClueReader,
  step: readonly Fact[],
  fact: FactOf<"shot" | "duelled" | "took">,
): Clue[] {
  const { seat, target } = fact;
  const lives = read.each([target], having("survives"));
  if (fact.type === "shot") {
    return [
      fact.missed
        ? [...read.each([seat], isPowerless), ...lives]
        : read.each([seat], not(isPowerless)),
    ];
  }
  const isSpared = living(read.state).includes(target) && !dies(step, target);
  if (fact.type === "took") return isSpared ? [lives] : [];
  const isLost = step.some(
    (it) =>
      it.type === "died" && it.fates.some((fate) => fate.seat === seat && fate.cause === "duel"),
  );
  if (isLost) return [read.each([target], not(isWolf))];
  return [read.each([target], isWolf), ...(isSpared ? [lives] : [])];
}
