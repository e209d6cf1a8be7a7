import { RecordingSimulator } from "../../../engine/bots/recording-simulator.ts";
import type { Dice } from "../../../engine/dice.ts";
import type { GameSimulation } from "../../../simulation/simulate.ts";
import type { WerewolfRecord } from "../formats/recorder.ts";
import { makeBoard, seatLimits, seatsOf } from "../rules/board.ts";
import type { Command, CommandOf } from "../rules/commands.ts";
import type { Fact } from "../rules/facts.ts";
import { werewolf } from "../rules/game.ts";
import { presets } from "../rules/presets.ts";
import type { Prompt } from "../rules/prompts.ts";
import type { State } from "../rules/state.ts";
import { heuristicBot } from "./bot.ts";
import { winnersOn } from "./winners.ts";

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
  return new RecordingSimulator(werewolf, setUp, dice).playOut(() => heuristicBot).record;
}

export const werewolfSimulation: GameSimulation<State, Command, Fact, Prompt> = {
  game: werewolf,
  bot: heuristicBot,
  seats: { ...seatLimits, usual: 12 },
  winners: ["wolves", "good"],
  setUpFor,
  boards: presets.map(({ id, name, board, rules }) => {
    const setUp = { type: "set-up", board, rules } as const;
    return { id, name, seats: seatsOf(board), setUp, winners: winnersOn(board) };
  }),
  winnerOf: ({ ending }) => ending?.winner,
};
