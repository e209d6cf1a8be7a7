import { expect, test } from "vitest";
import { huashan } from "../../../../services/games/werewolf/leagues.ts";
import { wait } from "../../../../services/games/werewolf/rules/live/wait.ts";
import { type Match, standard, table } from "../support/match.ts";

/** The first speaker has the floor. */
function begun(match: Match): Match {
  const [order] = match.prompt("order")?.orders ?? [];
  const ordered = order ? match.do({ type: "order", ...order }) : match;
  return ordered.do({ type: "speak", seat: ordered.prompt("speak")?.next });
}

const first = table(standard);
const standing = first.night({ kill: 5 }).stand(1, 9);
const election = begun(standing);
const dawn = first.night({ kill: 5 }).elect(9).until("aftermath");
const day = begun(dawn.until("speeches day"));
const second = day.exile(null);
const third = second.night().exile(null);

const points: [string, Match, usual: number, league: number, warning?: number][] = [
  ["the pack on night 1", first.night({}, "werewolf"), 30, 90],
  ["the pack on night 2", second.night({}, "werewolf"), 30, 60],
  ["the pack on night 3", third.night({}, "werewolf"), 30, 45],
  ["the seer", first.night({}, "seer"), 15, 15],
  ["an election speech", election, 90, 120],
  ["the pause for a shot", dawn, 10, 30],
  [
    "last words",
    begun(first.night({ kill: 5 }).elect(9).until("speeches last-words")),
    90,
    150,
    30,
  ],
  ["a day speech", day, 90, 150, 30],
];

test.each(points)("the clock of %s, as usual and in Huashan", (_, { state }, usual, ...league) => {
  const [plain, set] = [wait(state, {}), wait(state, huashan.clocks)];
  expect([plain?.seconds, plain?.warning]).toEqual([usual, undefined]);
  expect([set?.seconds, set?.warning]).toEqual([league[0], league[1]]);
});

test("a finer clock that is not set follows the one that it refines", () => {
  expect(wait(election.state, { speech: 200 })?.seconds).toBe(200);
  expect(wait(dawn.state, { skill: 7 })?.seconds).toBe(7);
  const { state } = first.night({}, "werewolf");
  expect([wait(state, { night: 20 })?.seconds, wait(state, { pack: 25 })?.seconds]).toEqual([
    40, 25,
  ]);
});
