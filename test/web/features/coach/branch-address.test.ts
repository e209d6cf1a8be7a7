import { expect, test } from "vitest";
import { commandSchema } from "../../../../services/games/werewolf/rules/schema.ts";
import {
  branchLimits,
  makeHash,
  parseHash,
} from "../../../../web/features/coach/branch/address.ts";
import { friday } from "../../../games/werewolf/support/friday.ts";

const moves = [friday.commands.slice(2, 9), friday.commands.slice(9)];
const hash = makeHash({ seed: 7, moves });

test("a branch comes back from its address, typed words and all", () => {
  const ruling = [{ type: "put-out", seats: [3], reason: { text: "贴脸 <b>🙂</b>" } }];
  const branch = { seed: 2 ** 31 - 1, moves: [...moves, ruling] };
  expect(parseHash(makeHash(branch), commandSchema)).toEqual(branch);
  expect(makeHash(branch)).toMatch(/^#[\w.-]+$/);
});

test.each([
  ["cut short", hash.slice(0, -20)],
  ["of a later format", hash.replace("#1.", "#2.")],
  ["with no command of the game", makeHash({ seed: 1, moves: [[{ type: "undo" }]] })],
  ["with too many moves", makeHash({ seed: 1, moves: Array(branchLimits.moves + 1).fill([]) })],
  ["that unpacks to too much", makeHash({ seed: 1, moves: [["x".repeat(branchLimits.json)]] })],
])("an address %s gives no branch", (_, given) => {
  expect(parseHash(given, commandSchema)).toBeNull();
});
