import { type Dice, seededDice, shuffle } from "../../../../../services/engine/dice.ts";
import { observationsOf } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { customEffects } from "../../../../../services/games/werewolf/roles/custom-rule.ts";
import { builtInRoles } from "../../../../../services/games/werewolf/roles/index.ts";
import { boardFault, deckOf } from "../../../../../services/games/werewolf/rules/board.ts";
import type { CardChoice, Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { switches, switchNames } from "../../../../../services/games/werewolf/rules/house-rules.ts";
import { presets } from "../../../../../services/games/werewolf/rules/presets.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import { Match } from "../../support/match.ts";
import { randomCommand } from "../../support/random-match.ts";
import { keepsTruth } from "./truth.ts";

function one<Item>(items: readonly Item[], dice: Dice): Item {
  return items[dice(items.length)];
}

function customCard(dice: Dice): CardChoice {
  const effect = one([...customEffects, undefined], dice);
  const seats = effect?.startsWith("see") ? 1 : effect === "swap" ? 2 : 1 + dice(2);
  const before = one(
    builtInRoles.filter(({ call }) => call),
    dice,
  ).id;
  const group = one(["wolf", "god", "villager", "third"] as const, dice);
  const checksAs = one(["wolf", "good", undefined] as const, dice);
  const rule = {
    effect,
    seats,
    before,
    checksAs,
    announced: dice(3) === 0,
    pack: group === "wolf" && dice(2) === 0,
  };
  return { role: "custom:自定", group, count: 1, rule };
}

/** A few roles at a small table, where their skills meet often and the match is soon close. */
function smallBoard(dice: Dice): CardChoice[] {
  const special = shuffle(builtInRoles.slice(2), dice).slice(0, 2 + dice(4));
  const usual = ["seer", "witch", "hunter", "guard"].filter(() => dice(3) === 0);
  const board = [
    { role: "werewolf", count: 1 + dice(2) },
    { role: "villager", count: 2 + dice(2) },
    ...[...new Set([...special.map(({ id }) => id), ...usual])].map((role) => ({ role, count: 1 })),
    ...(dice(5) === 0 ? [customCard(dice)] : []),
  ];
  return boardFault(board) || deckOf(board).length > 11 ? smallBoard(dice) : board;
}

/** On each preset in turn for even seeds, and on a random board for odd ones; always with random switches. */
export function matchOf(seed: number): Match {
  const dice = seededDice(seed);
  const chosen = switchNames.filter((name) => dice(name === "puppet" ? 4 : 2) === 0);
  const rules = Object.fromEntries(
    chosen.map((name) => [name, one<unknown>(switches[name], dice)]),
  );
  const preset = seed % 2 === 0 ? presets[(seed / 2) % presets.length] : undefined;
  const board = preset?.board ?? smallBoard(dice);
  let match = new Match().do({ type: "set-up", board, rules: { ...rules, ...preset?.rules } });
  while (!match.state.ending)
    match = match.do(withOverruling(match, randomCommand(match, dice), dice));
  return match;
}

/** Now and then the judge gives a check an answer of his own. */
function withOverruling(match: Match, command: Command, dice: Dice): Command {
  if (command.type !== "act" || dice(15) > 0) return command;
  const answers = [
    { finding: one(["wolf", "good"] as const, dice) },
    { role: one(match.state.board, dice).role },
    { answer: true },
  ];
  const commands = answers.map((shown) => ({ ...command, shown }));
  return commands.find((each) => !match.refusalOf(each)) ?? command;
}

/** Asks about a match at so many positions, each with another viewer, and names any that lose the true deal. */
export function lostIn({ steps, state }: Match, seed: number, positions: number): string[] {
  const dice = seededDice(seed);
  const viewers = shuffle([...allSeats(state), "spectator" as const], dice).slice(0, positions);
  return viewers.flatMap((viewer, place) => {
    // What fits at the end mostly fitted all along, so half of them look there.
    const count = place % 2 === 0 ? steps.length : 2 + dice(steps.length - 1);
    const isKept = keepsTruth(observationsOf(steps, viewer, count), state);
    return isKept ? [] : `seed ${seed}, as ${viewer}, after ${count} steps`;
  });
}
