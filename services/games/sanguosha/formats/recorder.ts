import type { Dice } from "../../../engine/dice.ts";
import { MatchRecorder, type RecordedMatch } from "../../../exchange/recorder.ts";
import type { Command } from "../rules/commands.ts";
import type { Fact } from "../rules/facts.ts";
import { sanguosha } from "../rules/game.ts";
import type { State } from "../rules/state.ts";

export type RecordedSanguosha = RecordedMatch<State, Command, Fact>;

export class SanguoshaRecorder extends MatchRecorder<State, Command, Fact> {
  constructor(account: string, dice?: Dice) {
    super(sanguosha, account, dice);
  }
}
