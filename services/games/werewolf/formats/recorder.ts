import type { MatchRecord } from "../../../engine/history/record.ts";
import type { Reading } from "../../../exchange/reading.ts";
import { Recorder } from "../../../exchange/recorder.ts";
import type { Command } from "../rules/commands.ts";
import type { Fact } from "../rules/facts.ts";
import { werewolf } from "../rules/game.ts";
import type { State } from "../rules/state.ts";

export type WerewolfRecord = MatchRecord<State, Command, Fact>;
export type WerewolfReading = Reading<State, Command, Fact>;

export class WerewolfRecorder extends Recorder<State, Command, Fact> {
  constructor(account: string) {
    super(werewolf, account);
  }
}
