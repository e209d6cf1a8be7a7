import { expect, test } from "vitest";
import { onPodium } from "../../../web/shared/people/leader.ts";

test.each([
  { ranks: [1, 2, 3, 4], shown: [1, 2, 3] },
  { ranks: [1, 1, 3, 4], shown: [1, 1, 3] },
  { ranks: [1, 2, 3, 3], shown: [1, 2] },
  { ranks: [1, 1, 1, 1], shown: [] },
  { ranks: [1, null], shown: [1] },
])("a podium favours nobody in a tie, and has nobody unranked: $ranks", ({ ranks, shown }) => {
  expect(onPodium(ranks.map((rank) => ({ rank }))).map(({ rank }) => rank)).toEqual(shown);
});
