import fc from "fast-check";
import { expect, test } from "vitest";
import { RecordingSimulator } from "../../../../services/engine/bots/recording-simulator.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { heuristicBot } from "../../../../services/games/werewolf/bots/bot.ts";
import type { WerewolfBot } from "../../../../services/games/werewolf/bots/context.ts";
import { wolfWeights } from "../../../../services/games/werewolf/bots/wolf-weights.ts";
import { customEffects } from "../../../../services/games/werewolf/roles/custom-rule.ts";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { groups } from "../../../../services/games/werewolf/roles/role.ts";
import { boardFault, makeBoard } from "../../../../services/games/werewolf/rules/board.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { switches } from "../../../../services/games/werewolf/rules/house-rules.ts";
import { presets, standardPreset } from "../../../../services/games/werewolf/rules/presets.ts";
import { findPrompt } from "../../../../services/games/werewolf/rules/prompts.ts";
import { commandSchema } from "../../../../services/games/werewolf/rules/schema.ts";
import { goodWins } from "../support/bot-matches.ts";
import { randomBot } from "../support/random-bot.ts";

// A match that never ends is too slow to shrink.
const runs = { seed: 1, endOnFailure: true, numRuns: Number(process.env.FUPAN_SEEDS ?? 30) };

const kinds = [
  ...builtInRoles.map(({ id }) => ({ role: id, count: 1 })),
  ...groups.map((group) => ({ role: `custom:${group}`, group, count: 1 })),
  ...customEffects.map((effect, place) => {
    const rule = { effect, seats: effect === "swap" ? 2 : 1, uses: 2 };
    return { role: `custom:${effect}`, group: groups[place % groups.length], count: 1, rule };
  }),
];
const built = fc
  .tuple(fc.subarray(kinds, { maxLength: 12 }), fc.nat(3), fc.nat(4), fc.nat(1))
  .map(([cards, werewolf, villager, hunter]) => {
    const more = Object.entries({ werewolf, villager, hunter });
    return makeBoard([...cards, ...more.map(([role, count]) => ({ role, count }))]);
  })
  .filter((board) => !boardFault(board));
const boards = fc.oneof(built, fc.constantFrom(...presets.map(({ board }) => board)));
// Under `judge`, only a called result ends a match.
const ending = { ...switches, winRule: ["side", "all"] };
const houseRules = fc.record(
  Object.fromEntries(Object.entries(ending).map(([name, all]) => [name, fc.constantFrom(...all)])),
);

/** A person who plays at random, and says whatever can be said. */
const babbler: WerewolfBot = {
  answer(view, dice) {
    const { seat, knowledge, prompts } = view;
    const command = randomBot.answer(view, dice);
    const said = knowledge.claims.filter((claim) => claim.seat === seat).length;
    if (!command || !findPrompt(prompts, "claim") || said > 5 || dice(3) === 0) return command;
    const target = 1 + dice(knowledge.seats);
    const claims = [
      { kind: "role", role: knowledge.board[dice(knowledge.board.length)].role },
      { kind: "check", target, finding: dice(2) ? "wolf" : "good" },
      { kind: "plan", targets: [target] },
      { kind: "side", target },
    ] as const;
    return { type: "claim", claim: { seat, ...claims[dice(claims.length)] } };
  },
};

/** The table throws if the rules refuse an answer; this checks what the socket would. */
const wellFormed: WerewolfBot = {
  answer(view, dice) {
    const command = heuristicBot.answer(view, dice);
    return command && commandSchema.parse(command);
  },
};

test("on any board and by any rules, every answer is accepted and the match ends", () => {
  fc.assert(
    fc.property(boards, houseRules, fc.nat(), (board, rules, seed) => {
      const table = new RecordingSimulator(
        werewolf,
        { type: "set-up", board, rules },
        seededDice(seed),
      );
      expect(table.playOut(() => wellFormed).record.state.ending).not.toBeNull();
    }),
    runs,
  );
});

test("a bot can take over at any answer, whatever the person before it said and did", () => {
  fc.assert(
    fc.property(boards, houseRules, fc.nat(), (board, rules, seed) => {
      const dice = seededDice(seed);
      const table = new RecordingSimulator(werewolf, { type: "set-up", board, rules }, dice);
      const leavesAt = table.seats.map(() => dice(250));
      table.playOut((seat) => (table.record.length < leavesAt[seat - 1] ? babbler : wellFormed));
      expect(table.record.state.ending).not.toBeNull();
    }),
    runs,
  );
});

test("where only a judge can end the match, bots go on giving legal answers", () => {
  const setUp = {
    type: "set-up",
    board: standardPreset.board,
    rules: { winRule: "judge" },
  } as const;
  for (const seed of [1, 2, 3]) {
    const table = new RecordingSimulator(werewolf, setUp, seededDice(seed));
    while (table.record.state.round < 15) table.playWait(() => wellFormed);
    expect(table.record.state.ending).toBeNull();
  }
});

test("each side's bots beat random play by a wide margin", () => {
  const winsOf = (good: WerewolfBot, wolves: WerewolfBot) => {
    return goodWins(standardPreset, { good, wolves }, 60);
  };
  const byChance = winsOf(randomBot, randomBot);
  expect(60 - winsOf(heuristicBot, randomBot)).toBeLessThan((60 - byChance) / 2);
  expect(winsOf(randomBot, heuristicBot)).toBeLessThan(byChance / 4);
});

test("the odds are those of listing every way to seat the wolves", () => {
  const dice = seededDice(1);
  const fits = Array.from({ length: 8 }, () => ({ wolf: dice(5) / 2, good: 1 + dice(5) }));
  const ways = Array.from({ length: 2 ** 8 }, (_, bits) =>
    fits.map((_, seat) => (bits >> seat) & 1),
  )
    .filter((way) => way.filter(Boolean).length === 3)
    .map((way) => ({
      way,
      weight: fits.reduce((product, fit, seat) => product * (way[seat] ? fit.wolf : fit.good), 1),
    }));
  const sum = (some: typeof ways) => some.reduce((total, { weight }) => total + weight, 0);
  expect(wolfWeights(fits, 3)).toEqual({
    weight: expect.closeTo(sum(ways)),
    shares: fits.map((_, seat) =>
      expect.closeTo(sum(ways.filter(({ way }) => way[seat])) / sum(ways), 9),
    ),
  });
});
