import type { Dice } from "../../games/dice.ts";
import type { Command } from "../../games/sanguosha/commands.ts";
import type { Fact } from "../../games/sanguosha/facts.ts";
import { sanguosha } from "../../games/sanguosha/game.ts";
import type { State } from "../../games/sanguosha/state.ts";
import type { Reading } from "../reading.ts";
import { Recorder } from "../recorder.ts";

export type SanguoshaReading = Reading<State, Command, Fact>;

export class SanguoshaRecorder extends Recorder<State, Command, Fact> {
  constructor(account: string, dice?: Dice) {
    super(sanguosha, account, dice);
  }
}
