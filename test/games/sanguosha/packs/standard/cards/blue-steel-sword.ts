import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

const armed = "slash, arrow-rain, wears blue-steel-sword";

test("a black Slash goes through the Renwang Shield", () => {
  expect(play({ 1: armed, 2: "wears renwang-shield" }, ["1 slash at 2"]).hp[1]).toBe(3);
});

test("Eight Trigrams is not offered against the Slash, and works again afterwards", () => {
  const after = play({ 1: armed, 2: "wears eight-trigrams" }, ["1 slash at 2", "1 arrow-rain"], {
    pile: ["heart"],
  });
  expect(after).toMatchObject({ hp: [4, 3, 3, 3], judged: { length: 1 } });
});

test("the armour of one who escorts the target still works", () => {
  const seats = { 1: "cao-cao", 2: armed, 3: "xu-chu, wears eight-trigrams" };
  expect(play(seats, ["2 slash at 1", "1 escort"], { turn: 2, pile: ["heart"] }).hp[0]).toBe(4);
});
