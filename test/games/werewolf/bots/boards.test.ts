import { expect, test } from "vitest";
import { FastSimulator } from "../../../../services/engine/bots/fast-simulator.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { beliefsFrom } from "../../../../services/games/werewolf/bots/beliefs.ts";
import { heuristicBot } from "../../../../services/games/werewolf/bots/bot.ts";
import type { WerewolfBot } from "../../../../services/games/werewolf/bots/context.ts";
import { rolesOnBoard } from "../../../../services/games/werewolf/rules/abilities.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { presets } from "../../../../services/games/werewolf/rules/presets.ts";
import { allSeats, isWolf } from "../../../../services/games/werewolf/rules/seats.ts";
import { daySkills, skillIds } from "../../../../services/games/werewolf/rules/skills/index.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { cardsOf } from "../support/match.ts";

const seeds = Number(process.env.FUPAN_SEEDS ?? 2);

/** The other seats of which a bot is certain, and wrong. */
function falseCertainties(knowledge: State, own: number, truth: State): number[] {
  const { suspicion } = beliefsFrom(knowledge, own);
  // A puppet is meant to be deceived.
  if (truth.statuses[own]?.powerless) return [];
  return allSeats(truth).filter((seat) => {
    const error = Math.abs(suspicion(seat) - (isWolf(truth, seat) ? 1 : 0));
    return !(error < 1 - 1e-9);
  });
}

/** Checks each bot's beliefs as it votes, and its ballot. */
function played({ board, rules }, seed: number): State {
  const table = new FastSimulator(werewolf, { type: "set-up", board, rules }, seededDice(seed));
  const watched: WerewolfBot = {
    answer(view, dice) {
      const { seat, knowledge, prompts } = view;
      const command = heuristicBot.answer(view, dice);
      if (command?.type !== "vote" || !prompts.some(({ poll }) => poll === "exile")) return command;
      expect(falseCertainties(knowledge, seat, table.state), `seed ${seed}, seat ${seat}`).toEqual(
        [],
      );
      const couples = rolesOnBoard(table.state).map((role) => role.couple?.(table.state) ?? []);
      const partners = couples.filter((couple) => couple.includes(seat)).flat();
      expect(partners.filter((other) => other !== seat)).not.toContain(command.ballots[seat]);
      return command;
    },
  };
  return table.playOut(() => watched).state;
}

const usedIn = ({ acts, declarations }: State) =>
  [...acts, ...declarations].map(({ skill }) => skill);
const used = new Set<string>();

test.each(presets)("bots finish $id, sure of nothing false and true to their lovers", (preset) => {
  for (let seed = 1; seed <= seeds; seed++) {
    const state = played(preset, seed);
    expect(state.ending).not.toBeNull();
    for (const skill of usedIn(state)) used.add(skill);
  }
});

/** Small boards, on which the skills that need some luck come up soon. */
const smallBoards = [
  "W VVV witch guard mechanical-wolf",
  "W VV seer psychic mechanical-wolf",
  "W VVVVV masked-man treasure-master knight",
  "WWW VVVV detective police-dog",
  "W VVV seer prince debater demon-hunter warden",
];

test("bots use every skill and every day skill", () => {
  const unused = () =>
    [...skillIds, ...daySkills.map(({ id }) => id)].filter((id) => !used.has(id));
  const tables = [
    ...smallBoards.map((layout) => ({ board: cardsOf(layout), rules: { sheriff: false } })),
    // They have been played already, unless this test is run alone.
    ...(used.size === 0 ? presets : []),
  ];
  for (let seed = 1; seed <= 40 && unused().length > 0; seed++) {
    for (const table of tables) for (const skill of usedIn(played(table, seed))) used.add(skill);
  }
  expect(unused()).toEqual([]);
});

test("two seats that cannot kill, and would tie every vote, still come to an end", () => {
  const rules = { puppet: true, winRule: "all", sheriff: false };
  const ends = Array.from({ length: 25 }, (_, seed) =>
    played({ board: cardsOf("WW VVVV"), rules }, seed),
  );
  expect(ends.filter(({ ending }) => ending === null)).toEqual([]);
  expect(ends.some(({ round, deaths }) => round - deaths.at(-2).round > 3)).toBe(true);
});
