import { type Dice, seededDice } from "../../games/dice.ts";
import { BotTable } from "../../games/live/bot-table.ts";
import { makeBoard, seatsOf } from "../../games/werewolf/board.ts";
import { bot } from "../../games/werewolf/bot/bot.ts";
import type { CommandOf } from "../../games/werewolf/commands.ts";
import { werewolf } from "../../games/werewolf/game.ts";
import { presets } from "../../games/werewolf/presets.ts";
import type { WerewolfRecord } from "../werewolf/recorder.ts";

export interface Simulation {
  readonly matches: number;
  readonly finished: number;
  readonly wins: { readonly wolves: number; readonly good: number };
  readonly commands: number;
}

/** The first preset of this size; otherwise a third are wolves, and up to a third are gods. */
export function setUpFor(seats: number): CommandOf<"set-up"> {
  const preset = presets.find(({ board }) => seatsOf(board) === seats);
  if (preset) return { type: "set-up", board: preset.board, rules: preset.rules };
  const wolves = Math.floor(seats / 3);
  const gods = ["seer", "witch", "hunter", "guard", "idiot"].slice(0, wolves);
  const board = makeBoard([
    { role: "werewolf", count: wolves },
    { role: "villager", count: seats - wolves - gods.length },
    ...gods.map((role) => ({ role, count: 1 })),
  ]);
  return { type: "set-up", board, rules: { sheriff: seats > 9 } };
}

export function botMatch(setUp: CommandOf<"set-up">, dice: Dice): WerewolfRecord {
  return new BotTable(werewolf, setUp, dice).playOut(() => bot).record;
}

/** The same seed gives the same matches. */
export function simulate(matches: number, seats: number, seed: number): Simulation {
  const dice = seededDice(seed);
  const setUp = setUpFor(seats);
  const wins = { wolves: 0, good: 0 };
  let commands = 0;
  for (let played = 0; played < matches; played++) {
    const { state, length } = botMatch(setUp, dice);
    const winner = state.ending?.winner;
    if (winner === "wolves" || winner === "good") wins[winner]++;
    commands += length;
  }
  return { matches, finished: wins.wolves + wins.good, wins, commands };
}
