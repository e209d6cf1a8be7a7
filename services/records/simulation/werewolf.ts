import type { Dice } from "../../games/dice.ts";
import { BotTable } from "../../games/live/bot-table.ts";
import { makeBoard, seatLimits, seatsOf } from "../../games/werewolf/board.ts";
import { bot } from "../../games/werewolf/bot/bot.ts";
import type { Command, CommandOf } from "../../games/werewolf/commands.ts";
import type { Fact } from "../../games/werewolf/facts.ts";
import { werewolf } from "../../games/werewolf/game.ts";
import { presets } from "../../games/werewolf/presets.ts";
import type { Prompt } from "../../games/werewolf/prompts.ts";
import type { State } from "../../games/werewolf/state.ts";
import type { WerewolfRecord } from "../werewolf/recorder.ts";
import type { Simulated } from "./simulate.ts";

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

export const simulatedWerewolf: Simulated<State, Command, Fact, Prompt> = {
  game: werewolf,
  bot,
  seats: { ...seatLimits, usual: 12 },
  winners: ["wolves", "good"],
  setUpFor,
  winnerOf: ({ ending }) => ending?.winner,
};
