import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { fupan } from "../support/cli.ts";

const example = (name: string) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

test("odds prints the deals and each seat's share, and refuses what has none", async () => {
  const [wolf, stranger, otherGame, nobody] = await Promise.all([
    fupan(["odds", example("friday.json"), "--as", "2", "--json"]),
    fupan(["odds", example("friday.json"), "--as", "13", "--json"]),
    fupan(["odds", example("sanguosha.json"), "--as", "1"]),
    fupan(["odds", example("friday.json")]),
  ]);
  const pack = [2, 6, 7, 11];
  const shares = Array.from({ length: 12 }, (_, index) => [index + 1, +pack.includes(index + 1)]);
  const printed = JSON.parse(wolf.stdout);
  expect(printed).toEqual({ deals: expect.any(Number), wolf: Object.fromEntries(shares) });
  expect(printed.deals).toBeGreaterThan(0);
  expect(printed.deals).toBeLessThan(1_680);
  expect(JSON.parse(stranger.stdout).error.code).toBe("no-such-seat");
  expect(otherGame.stderr).toContain("Odds need a Werewolf match");
  expect([wolf, stranger, otherGame, nobody].map(({ code }) => code)).toEqual([0, 1, 1, 2]);
});
