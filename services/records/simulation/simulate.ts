import { seededDice } from "../../games/dice.ts";
import { makeBoard, seatsOf } from "../../games/werewolf/board.ts";
import type { CommandOf } from "../../games/werewolf/commands.ts";
import { presets } from "../../games/werewolf/presets.ts";
import { Recorder } from "../recorder.ts";
import { playOut } from "./bots.ts";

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

/** The same seed gives the same matches. */
export function simulate(matches: number, seats: number, seed: number): Simulation {
  const dice = seededDice(seed);
  const setUp = setUpFor(seats);
  const wins = { wolves: 0, good: 0 };
  let commands = 0;
  for (let played = 0; played < matches; played++) {
    const recorder = new Recorder("");
    recorder.play({
      type: "open",
      setUp,
      title: null,
      playedOn: null,
      kind: "friendly",
      players: [],
    });
    playOut(recorder, dice);
    const winner = recorder.state.ending?.winner;
    if (winner === "wolves" || winner === "good") wins[winner]++;
    commands += recorder.events.length;
  }
  return { matches, finished: wins.wolves + wins.good, wins, commands };
}
