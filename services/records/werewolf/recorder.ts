import type { MatchRecord } from "../../games/record/record.ts";
import type { Command } from "../../games/werewolf/commands.ts";
import type { Fact } from "../../games/werewolf/facts.ts";
import { werewolf } from "../../games/werewolf/game.ts";
import type { State } from "../../games/werewolf/state.ts";
import type { Reading } from "../reading.ts";
import { Recorder } from "../recorder.ts";

export type WerewolfRecord = MatchRecord<State, Command, Fact>;
export type WerewolfReading = Reading<State, Command, Fact>;

export class WerewolfRecorder extends Recorder<State, Command, Fact> {
  constructor(account: string) {
    super(werewolf, account);
  }
}
